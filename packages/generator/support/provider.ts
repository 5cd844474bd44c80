import * as cdktf from "cdktf";
import { amend } from "./amend";
import type { Describe } from "./fields";
import { attributes, hclAttributes } from "./synthesis";
import type { Data } from "./tokens";
import { bindElement } from "./views";

// The runtime puts every key of a provider's config into snake case, map keys too, and fails on null.
// So such keys pass through it in hexadecimal, and null as a token.
const HIDDEN = "hiddenkey";
const SAFE_KEY = /^[a-z0-9]+(_[a-z0-9]+)*$/;

export function bindProvider(self: cdktf.TerraformProvider, describe: Describe, config: object): void {
  bindElement(self, describe, config);
  for (const method of ["toTerraform", "toHclTerraform"])
    amend(self, method, (original) => mapKeys(original(), showKey));
}

export function providerAttributes(self: cdktf.TerraformProvider): Data {
  return mapKeys(attributes(self), hideKey);
}

export function providerHclAttributes(self: cdktf.TerraformProvider): Data {
  return mapKeys(hclAttributes(self), hideKey);
}

function hideKey(key: string): string {
  if (SAFE_KEY.test(key) && !key.startsWith(HIDDEN)) return key;
  return HIDDEN + key.replace(/[\s\S]/g, (character) => character.charCodeAt(0).toString(16).padStart(4, "0"));
}

function showKey(key: string): string {
  if (!key.startsWith(HIDDEN)) return key;
  return key.slice(HIDDEN.length).replace(/.{4}/g, (code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function mapKeys(value: unknown, map: (key: string) => string): any {
  if (value === null) return cdktf.Token.nullValue();
  if (Array.isArray(value)) return value.map((item) => mapKeys(item, map));
  if (typeof value !== "object" || cdktf.Tokenization.isResolvable(value)) return value;
  const mapped: Data = {};
  for (const [key, item] of Object.entries(value as Data)) mapped[map(key)] = mapKeys(item, map);
  return mapped;
}
