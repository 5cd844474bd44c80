// The runtime renames the keys of dicts only for resources. Functions and the provider carry a table for it.
import type { NestedType } from "../plan/model";
import type { Member, Members } from "./members";
import { joined, literal } from "./text";

function mapCount({ property }: Member): number {
  return property.wrappers.filter((wrapper) => wrapper === "map").length;
}

function keyTable(type: NestedType | undefined, members: Members): string {
  if (!type) return "None";
  const entry = (member: Member): string =>
    `"${member.name}": (${literal(member.property.name)}, ${mapCount(member)}, ${keyTable(member.child, members)})`;
  return `{${members.of(type, "nested").map(entry).join(", ")}}`;
}

/** The table that `withWireKeys` refers to. */
export function keyTables(inputs: readonly Member[], members: Members): string {
  const entries = joined(inputs, ({ name, child }) => (child ? `    "${name}": ${keyTable(child, members)},\n` : ""));
  return entries && `\n_KEYS: dict[str, _utilities.Keys] = {\n${entries}}\n`;
}

/** A parameter's value, with the keys of its dicts renamed. */
export function withWireKeys(member: Member): string {
  if (!member.child) return member.parameter;
  return `_utilities.wire_keys(${member.parameter}, _KEYS["${member.name}"], ${mapCount(member)})`;
}
