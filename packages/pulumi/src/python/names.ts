import { claim, upperFirst } from "../names";
import type { NestedType, Owner, PulumiPlan } from "../plan/model";
import { fileStems, type SdkOptions } from "../sdk";

export const KEYWORDS: readonly string[] = `False None True and as assert async await break class continue def del elif
  else except exec finally for from global if import in is lambda nonlocal not or pass print raise return try while
  with yield`.split(/\s+/);

const WORD_START = /(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-rt-z])/g;

/** The Python spelling of a name on the wire, before it is checked against reserved words. */
export function snakeCase(wireName: string): string {
  const lower = wireName.replace(WORD_START, "_").replace(/\W/g, "_").toLowerCase();
  // A class would mangle a name with two underscores in front.
  return lower.replace(/^_+|^(?=\d)/, "_");
}

export function pythonPackageName(plan: PulumiPlan, { published }: SdkOptions): string {
  return (published?.name ?? `pulumi_${plan.name}`).replaceAll("-", "_");
}

export function argsClass(type: NestedType): string {
  return `${type.className}Args`;
}

export function outputClass(type: NestedType): string {
  return type.under === "function" ? `${type.className}Result` : type.className;
}

export interface ResourceNames {
  readonly module: string;
  readonly resource: string;
  readonly args: string;
}

export interface FunctionNames {
  readonly module: string;
  readonly plain: string;
  readonly output: string;
  readonly result: string;
  readonly awaitable: string;
}

/** The names at the top of the package. Resources and functions choose first, and what derives from them after. */
export class PackageNames {
  private readonly resources = new Map<string, ResourceNames>();
  private readonly functions = new Map<string, FunctionNames>();

  constructor(plan: PulumiPlan) {
    const taken = new Set(KEYWORDS);
    const stem = fileStems([...KEYWORDS.filter((word) => /^[a-z]/.test(word)), "config", "outputs", "pulumi"]);
    const { resources, functions } = plan.everyName;
    const classes = ["Provider", ...resources].map((name) => [name, claim(taken, name)] as const);
    const plains = functions.map((name) => [name, claim(taken, snakeCase(name))] as const);
    for (const [name, plain] of plains) {
      const result = claim(taken, `${upperFirst(name)}Result`);
      const output = claim(taken, `${plain}_output`);
      const awaitable = claim(taken, `Awaitable${result}`);
      this.functions.set(name, { module: stem(plain), plain, output, result, awaitable });
    }
    for (const [name, resource] of classes) {
      let base = name;
      while (plan.hasInputType(base) || taken.has(`${base}Args`)) base += "Init";
      this.resources.set(name, { module: stem(snakeCase(name)), resource, args: claim(taken, `${base}Args`) });
    }
  }

  resource(owner: Owner): ResourceNames {
    return this.resources.get(owner.name) as ResourceNames;
  }

  function(owner: Owner): FunctionNames {
    return this.functions.get(owner.name) as FunctionNames;
  }

  module(owner: Owner): string {
    return (owner.kind === "function" ? this.function(owner) : this.resource(owner)).module;
  }
}
