import type { Plan } from "@gen-bindings/generator";
import { type AssemblyOptions, assemblyStart, printTypes } from "./assembly";
import type { Dialect } from "./dialect";
import { layOutPackage, type PrintedFile, streamPacmak } from "./pacmak";
import type { Peers } from "./peers";
import { portableTarball } from "./tarball";

/** Leaves room in a file name for `$Jsii$Proxy.class`. */
export const TYPE_NAME_LIMIT = 249;

export interface ProjectOptions extends Pick<AssemblyOptions, "facts"> {
  /** The package or namespace that holds the provider's modules. */
  readonly root: string;
  /** Replaces the language's defaults under `jsii.targets`, such as `maven`. */
  readonly settings?: object | undefined;
}

/** An assembly, made once for all the languages that print from it. */
export class SharedAssembly {
  readonly plan: Plan;
  private readonly identity: Pick<AssemblyOptions, "name" | "version">;
  private types: readonly Buffer[] | undefined;

  constructor(plan: Plan, identity: Pick<AssemblyOptions, "name" | "version">) {
    this.plan = plan;
    this.identity = identity;
  }

  /** The files of pacmak's project for a language. They can be read as long as `scratch`, an empty folder, lasts. */
  async printProject(
    dialect: Dialect,
    { root, settings, facts }: ProjectOptions,
    peers: Peers,
    scratch: string,
    signal: AbortSignal | undefined,
  ): Promise<Iterable<PrintedFile>> {
    const { plan, identity } = this;
    const { target } = dialect;
    const { targets, moduleTargets } = dialect.packages(plan, root);
    const options = { ...identity, facts, moduleTargets, targets: { [target]: { ...targets?.[target], ...settings } } };
    this.types ??= Array.from(printTypes(plan, identity), (text) => Buffer.from(text));
    // The tarball is packed while pacmak runs, and takes the place of this empty one afterwards.
    layOutPackage(plan, options, peers, scratch, [assemblyStart(plan, options), ...this.types], Buffer.alloc(0));
    let tarball: Buffer = Buffer.alloc(0);
    const pack = (): void => {
      // Java asks the kernel whether the assembly has its language among the targets.
      tarball = portableTarball(plan, { ...identity, targets: options.targets });
    };
    const printed = await streamPacmak(options, target, peers, scratch, pack, signal);
    return {
      *[Symbol.iterator]() {
        const mend = dialect.mender(plan, root);
        for (const file of printed)
          yield file.path.endsWith(".tgz") ? { path: file.path, content: tarball } : mend(file);
      },
    };
  }
}
