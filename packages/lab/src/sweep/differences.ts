import { isDeepStrictEqual } from "node:util";
import type { Form, Slot, Struct } from "./subjects";

export interface Difference {
  /** Field names from the subject down, joined by dots. */
  readonly path: string;
  readonly problem: string;
}

/** Put before the name of each block in HCL, since the JSON made from it no longer tells blocks from attributes. */
export const BLOCK_MARK = "block--";

type Body = Readonly<Record<string, unknown>>;

const isBody = (value: unknown): value is Body => typeof value === "object" && value !== null && !Array.isArray(value);
const own = (body: Body, key: string): unknown => (Object.hasOwn(body, key) ? body[key] : undefined);
const show = (value: unknown): string => String(JSON.stringify(value)).slice(0, 80);

/** The older SDK's lists of objects may be written as blocks in HCL. */
function passesAsBlock({ form }: Slot): boolean {
  if (form.kind !== "list" && form.kind !== "set") return false;
  return form.element.kind === "struct" && form.element.syntax === "object";
}

/** Where Terraform would read `actual` as anything but `expected`, or refuse it. */
export function differences(body: Struct, expected: unknown, actual: unknown, syntax: "json" | "hcl" = "json") {
  const found: Difference[] = [];
  const report = (path: string, problem: string): void => void found.push({ path: path.slice(1), problem });

  function compareSlot(slot: Slot, want: unknown, holder: Body, path: string, inBlock: boolean): void {
    const asAttribute = own(holder, slot.name);
    const asBlock = own(holder, BLOCK_MARK + slot.name);
    const got = asBlock ?? asAttribute;
    if (syntax === "hcl" && slot.isBlock && asAttribute !== undefined) {
      report(path, "is a block, written as an attribute");
    } else if (asBlock !== undefined && !slot.isBlock && !passesAsBlock(slot)) {
      report(path, "is an attribute, written as a block");
    } else if (want === null && got === undefined) {
      if (!inBlock) report(path, "lacks its null");
    } else if (want === undefined || want === null) {
      const isNothing = slot.isBlock && slot.form.kind === "map" ? got === undefined : (got ?? null) === null;
      if (!isNothing) report(path, `was not set, and is ${show(got)}`);
    } else if (got === undefined) {
      report(path, "vanished");
    } else {
      compare(slot.form, want, got, path, slot.isBlock === true || asBlock !== undefined);
    }
  }

  function compareStruct(struct: Struct, want: Body, got: Body, path: string, isBlock: boolean): void {
    const known = new Set(struct.fields.flatMap(({ name }) => [name, BLOCK_MARK + name]));
    for (const key of Object.keys(got)) {
      if (!known.has(key) && !(isBlock && key === "//")) report(`${path}.${key}`, "is not in the schema");
    }
    for (const slot of struct.fields) compareSlot(slot, own(want, slot.name), got, `${path}.${slot.name}`, isBlock);
  }

  function compare(form: Form, want: unknown, given: unknown, path: string, isBlock: boolean): void {
    // Terraform reads one block with or without a list around it.
    let got = given;
    if (isBlock && Array.isArray(want) && isBody(given)) got = [given];
    if (isBlock && isBody(want) && Array.isArray(given) && given.length === 1) got = given[0];

    if (form.kind === "struct" && isBody(want) && isBody(got)) {
      compareStruct(form, want, got, path, isBlock);
    } else if ("element" in form && haveSameKeys(want, got)) {
      for (const [key, item] of Object.entries(want as Body)) {
        compare(form.element, item, (got as Body)[key], path, isBlock);
      }
    } else if (!isDeepStrictEqual(want, got)) {
      report(path, `should be ${show(want)}, and is ${show(got)}`);
    }
  }

  compare(body, expected, isBody(actual) ? withEscapedFields(actual) : actual, "", true);
  return found;
}

/** A field with the name of a meta-argument goes into a block named `_`. */
function withEscapedFields({ _: json, [`${BLOCK_MARK}_`]: hcl, ...rest }: Body): Body {
  return Object.assign(rest, ...[json ?? hcl].flat());
}

function haveSameKeys(want: unknown, got: unknown): boolean {
  if (Array.isArray(want)) return Array.isArray(got) && got.length === want.length;
  return isBody(want) && isBody(got) && isDeepStrictEqual(Object.keys(want), Object.keys(got));
}
