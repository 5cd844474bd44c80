import { claim, lowerFirst, upperFirst } from "../names";
import type { Owner, PulumiPlan } from "../plan/model";
import { fileStems } from "../sdk";

export interface ResourceNames {
  readonly file: string;
  readonly args: string;
  readonly state: string;
}

export interface FunctionNames {
  readonly file: string;
  readonly output: string;
  readonly args: string;
  readonly outputArgs: string;
  readonly result: string;
}

const OWN_FILES = ["config", "index", "package", "schema", "types", "utilities"];

/** The names that the index exports. Resources and functions keep theirs, and what derives from them gives way. */
export class PackageNames {
  private readonly resources = new Map<string, ResourceNames>();
  private readonly functions = new Map<string, FunctionNames>();

  constructor({ everyName }: PulumiPlan) {
    const resources = ["Provider", ...everyName.resources];
    const taken = new Set([...resources, ...everyName.functions]);
    const stem = fileStems(OWN_FILES);
    for (const name of resources) {
      const [args, state] = [claim(taken, `${name}Args`), claim(taken, `${name}State`)];
      this.resources.set(name, { file: stem(lowerFirst(name)), args, state });
    }
    for (const name of everyName.functions) {
      const type = (suffix: string): string => claim(taken, upperFirst(name) + suffix);
      const output = claim(taken, `${name}Output`);
      this.functions.set(name, {
        file: stem(name),
        output,
        args: type("Args"),
        outputArgs: type("OutputArgs"),
        result: type("Result"),
      });
    }
  }

  resource(owner: Owner): ResourceNames {
    return this.resources.get(owner.name) as ResourceNames;
  }

  function(owner: Owner): FunctionNames {
    return this.functions.get(owner.name) as FunctionNames;
  }

  file(owner: Owner): string {
    return (owner.kind === "function" ? this.function(owner) : this.resource(owner)).file;
  }
}
