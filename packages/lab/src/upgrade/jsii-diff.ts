import { createRequire } from "node:module";
import { planBindings } from "@gen-bindings/generator";
import { loadProviders } from "@gen-bindings/library";
import type { Provider } from "@gen-bindings/schema";
import { type Change, comparePlans, type Finding, isBreaking } from "@gen-bindings/upgrade";
import type { Assembly } from "@jsii/spec";
import { compareAssemblies } from "jsii-diff";
import { mustCli } from "../cli";
import { compileWithJsii } from "../drop-in/jsii";
import { scratchFolder } from "../project";

export interface Agreement {
  /** How many complaints jsii-diff has, and how many of our findings are breaking. */
  readonly complaints: number;
  readonly breaking: number;
  /** Further complaints that a member is no longer deprecated, which breaks no program. */
  readonly undeprecated: number;
  /** Its complaints that no breaking finding covers. */
  readonly uncovered: readonly string[];
  /** It names one property of a struct at most. These are our findings about others, which the assemblies bear out. */
  readonly unmentioned: number;
  /** Our breaking findings that neither it nor the assemblies bear out. */
  readonly unconfirmed: readonly Finding[];
}

/** A schema file, with the package that the real jsii made of its TypeScript. */
export interface Compiled {
  readonly provider: Provider;
  readonly folder: string;
  readonly assembly: Assembly;
}

export async function compileSchema(schema: string): Promise<Compiled> {
  const out = scratchFolder();
  await mustCli(["--schema", schema, "--runtime", "cdktf", "--out", out]);
  const [provider] = (await loadProviders({ schema })) as [Provider];
  return { provider, ...(await compileWithJsii(out, "cdktf")) };
}

/** Its command line ends the process before a pipe has taken all of its output, so this calls its library. */
function loadAssembly({ folder }: Compiled): Promise<Parameters<typeof compareAssemblies>[0]> {
  const { TypeSystem } = createRequire(require.resolve("jsii-diff"))("jsii-reflect");
  return new TypeSystem().load(folder, { validate: false });
}

export async function compareWithJsiiDiff(old: Compiled, next: Compiled): Promise<Agreement> {
  const [before, after] = [await loadAssembly(old), await loadAssembly(next)];
  const all = compareAssemblies(before, after).mismatches.map(({ message, violationKey }) => {
    const [kind = "", fqn = ""] = violationKey.split(":");
    return { kind, line: message, symbol: fqn.replace(/^bindings\./, "").replace("<initializer>", "constructor") };
  });
  const complaints = all.filter(({ kind }) => !kind.endsWith("-stability"));
  // jsii-diff does not know the languages' own spellings.
  const breaking = comparePlans(planBindings(old.provider), planBindings(next.provider)).filter(
    ({ finding }) => isBreaking(finding) && finding.languages === null,
  );
  const silent = breaking.filter((change) => !complaints.some((complaint) => covers(change, complaint)));
  const unconfirmed = silent.filter((change) => !differsIn(old.assembly, next.assembly, change));
  return {
    complaints: complaints.length,
    undeprecated: all.length - complaints.length,
    breaking: breaking.length,
    uncovered: complaints
      .filter((complaint) => !breaking.some((change) => covers(change, complaint)))
      .map(({ line }) => line),
    unmentioned: silent.length - unconfirmed.length,
    unconfirmed: unconfirmed.map(({ finding }) => finding),
  };
}

function covers(
  { symbols, reads, writes, effects }: Change,
  { symbol, line }: { symbol: string; line: string },
): boolean {
  // A complaint about a struct's property has the struct as its key, and the property in its text.
  const property = /property '?(\w+)/.exec(line)?.[1];
  const place = property && !symbol.endsWith(`.${property}`) ? `${symbol}.${property}` : symbol;
  return [...symbols, ...reads, ...writes, ...effects].some((ours) => place === ours || place.startsWith(`${ours}.`));
}

/** Whether a property that the change is about differs in its type or in being optional. */
function differsIn(before: Assembly, after: Assembly, { symbols, reads, needs }: Change): boolean {
  const signature = ({ types }: Assembly, symbol: string): string => {
    const [namespace, owner, member] = symbol.split(".");
    const type = types?.[`bindings.${namespace}.${owner}`];
    const property = type && "properties" in type ? type.properties?.find(({ name }) => name === member) : undefined;
    return JSON.stringify([property?.type, property?.optional]);
  };
  const properties = [...symbols, ...reads, ...needs.map(({ struct, property }) => `${struct}.${property}`)];
  return properties.some((symbol) => signature(before, symbol) !== signature(after, symbol));
}
