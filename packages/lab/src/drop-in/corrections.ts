import type { Assembly } from "@jsii/spec";
import type { Difference } from "./compare";

/** A kind of difference that docs/bindings.md lists as deliberate. */
interface Correction {
  readonly name: string;
  readonly explains: (difference: Difference & { ours: string }, facts: Facts) => boolean;
}

interface Facts {
  readonly theirs: Assembly;
  /** Whether the schema has a single block of this member's name, ignoring case and underscores. */
  readonly isSingleBlock: (member: string) => boolean;
}

const memberOf = (place: string): string => place.slice(place.lastIndexOf(".") + 1);
const withoutOptional = (signature: string): string => signature.replaceAll("?", "");
const withoutTokens = (signature: string): string =>
  signature.replace(/ \| \w+\.IResolvable|\w+\.IResolvable \| |[()]/g, "");

/** `map<any>` stands for a dynamic value in their API. */
function isDynamicWidened(theirs: string, ours: string): boolean {
  const [before, after] = [theirs, ours].map((signature) => withoutOptional(withoutTokens(signature)));
  return before !== after && before?.replace("map<any>", "any") === after;
}

const CORRECTIONS: readonly Correction[] = [
  { name: "a dynamic value takes any value", explains: ({ theirs, ours }) => isDynamicWidened(theirs, ours) },
  {
    name: "a single block is required as its min_items says",
    explains: ({ place, theirs, ours }, facts) => {
      if (withoutOptional(theirs) !== withoutOptional(ours)) return false;
      if (memberOf(place) !== "constructor") return facts.isSingleBlock(memberOf(place));
      const config = facts.theirs.types?.[/config: ([\w.-]+)/.exec(theirs)?.[1] ?? ""];
      return config?.kind === "interface" && (config.properties ?? []).some(({ name }) => facts.isSingleBlock(name));
    },
  },
  {
    name: "a repeat that differs has its own struct",
    explains: ({ place, theirs, ours }) => {
      const struct = place.slice(0, place.lastIndexOf(".")).replace(/OutputReference$/, "");
      const field = memberOf(place).replace(/^put|Input$/, "");
      return ours === theirs.replace(struct, struct + field.charAt(0).toUpperCase() + field.slice(1));
    },
  },
  {
    name: "an object inside a nested_type has inputs",
    explains: ({ place, theirs, ours }, facts) => {
      const owner = `${facts.theirs.name}.${place.slice(0, place.lastIndexOf("."))}`.replace(/OutputReference$/, "");
      const struct = facts.theirs.types?.[owner];
      const wasEmpty = struct?.kind === "interface" && struct.properties === undefined;
      return (
        wasEmpty &&
        (theirs === "absent" ||
          (theirs.startsWith("readonly ") && !ours.startsWith("readonly ")) ||
          (memberOf(place) === "internalValue" && withoutTokens(theirs) === withoutTokens(ours)))
      );
    },
  },
];

/** The name of the correction that a difference is, if it is one. Nothing that we lack ever is. */
export function correctionFinder(theirs: Assembly, schema: unknown): (difference: Difference) => string | undefined {
  const plain = (name: string): string => name.toLowerCase().replaceAll("_", "");
  const singleBlocks = new Set<string>();
  JSON.stringify(schema, (key, value) => {
    if (value?.nesting_mode === "single" && value.block) singleBlocks.add(plain(key));
    return value;
  });
  const facts: Facts = { theirs, isSingleBlock: (member) => singleBlocks.has(plain(member)) };
  return ({ ours, ...rest }) =>
    ours === undefined ? undefined : CORRECTIONS.find(({ explains }) => explains({ ...rest, ours }, facts))?.name;
}
