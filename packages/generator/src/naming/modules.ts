import { isDeviceName, shortenName } from "@gen-bindings/output";
import type { ElementKind } from "../plan/types";
import { claim, identifier, kebab, upperFirst } from "./casing";
import { PEER_RESERVED_MODULES } from "./reserved";

const FILE_NAME_LIMIT = 255;

/** The words from which an element's class, structs and folder are named. */
export function baseName(kind: ElementKind, type: string, providerType: string): string {
  if (kind === "provider") return `${type}_provider`;
  const whole = kind === "resource" ? type : `${kind}_${type}`;
  const name = (whole.startsWith(`${providerType}_`) && whole.slice(providerType.length + 1)) || whole;
  return PEER_RESERVED_MODULES.has(name.toLowerCase()) ? `${name}_resource` : name;
}

export function typeStem(base: string): string {
  return upperFirst(identifier(base));
}

export interface ModuleNames {
  readonly folder: string;
  readonly namespace: string;
}

/** Gives out folders, unique ignoring case, and the names under which the index exports them. */
export class ModuleNamer {
  private readonly folders = new Set<string>();
  private readonly namespaces = new Set<string>();

  name(base: string): ModuleNames {
    let folder = kebab(base);
    if (folder === "index" || isDeviceName(folder)) folder += "-resource";
    while (this.folders.has(folder)) folder += "-a";
    this.folders.add(folder);
    return {
      folder: shortenName(folder, FILE_NAME_LIMIT),
      namespace: claim(this.namespaces, identifier(folder === base.replaceAll("_", "-") ? base : folder)),
    };
  }
}

/**
 * Type names as `cdktf get` gives them: one that the provider already has, in any module, gains one `A` and is not
 * checked again. Programs import those names, so every type is counted here, even one that is not generated.
 */
export class PeerTypeNames {
  private readonly seen = new Set<string>();

  name(wanted: string): string {
    const name = this.seen.has(wanted) ? `${wanted}A` : wanted;
    this.seen.add(name);
    return name;
  }
}
