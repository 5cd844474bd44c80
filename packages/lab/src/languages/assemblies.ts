import { isDeepStrictEqual } from "node:util";
import type { Assembly } from "@jsii/spec";

/** What only a compiler knows. */
const OF_THE_SOURCE: ReadonlySet<string> = new Set(["locationInModule", "symbolId", "fingerprint", "jsiiVersion"]);

function unionRank(type: object): number {
  const text = JSON.stringify(type);
  const starts = ['{"primitive":"string', '{"primitive":"number', '{"primitive"', '{"fqn":"cdkt', '{"fqn"', "{"];
  return starts.findIndex((start) => text.startsWith(start));
}

/** The compiler lists a union's options in the order in which it first met them. This puts them in ours. */
export function withSortedUnions(assembly: Assembly): Assembly {
  return JSON.parse(JSON.stringify(assembly), (key, value) =>
    key === "union" ? { types: value.types.toSorted((a: object, b: object) => unionRank(a) - unionRank(b)) } : value,
  );
}

/** Each place where our assembly differs from the compiler's. */
export function assemblyDifferences(ours: Assembly, compiled: Assembly): string[] {
  const differences: string[] = [];
  const visit = (place: string, own: unknown, other: unknown): void => {
    if (isDeepStrictEqual(own, other)) return;
    if (typeof own !== "object" || typeof other !== "object" || !own || !other) {
      differences.push(`${place}: ${JSON.stringify(own)}, and from jsii ${JSON.stringify(other)}`);
      return;
    }
    for (const key of new Set([...Object.keys(own), ...Object.keys(other)])) {
      if (!OF_THE_SOURCE.has(key)) visit(`${place}/${key}`, Reflect.get(own, key), Reflect.get(other, key));
    }
  };
  visit("", ours, withSortedUnions(compiled));
  return differences;
}

/** The package.json for which jsii says the same about a package as `assembly` does. */
export function manifestOf(assembly: Assembly): object {
  const { name, version, description, author, homepage, repository, license, dependencies, targets } = assembly;
  const { js: _implied, ...named } = targets ?? {};
  const jsii = { outdir: "dist", targets: named, tsc: { types: ["node"] } };
  return { name, version, description, author, homepage, repository, license, peerDependencies: dependencies, jsii };
}
