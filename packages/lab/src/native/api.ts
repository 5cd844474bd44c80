import { basename, dirname, join } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import { findPeers, runPacmak } from "@gen-bindings/jsii";
import { LAB_MODULES, ROOT } from "../places";
import { scratchFolder } from "../project";
import type { Bindings } from "./bindings";
import { go, installOldestRuntime, python } from "./projects";

/** What python_api.py and go_api.go print. */
export interface Api {
  /** By `module.Type.member`. */
  readonly api: Readonly<Record<string, string>>;
  /** The modules that do not load, each with the reason. */
  readonly broken: Readonly<Record<string, string>>;
}

const HERE = join(ROOT, "packages", "lab", "src", "native");

export async function readApi({ language, project, name, folder }: Bindings): Promise<Api> {
  if (language === "python") {
    const path = `import runpy, sys; sys.argv = sys.argv[1:]; runpy.run_path(sys.argv[0])`;
    return JSON.parse(await python(project, "-c", path, join(HERE, "python_api.py"), name));
  }
  return JSON.parse(await go(project, "run", join(HERE, "go_api.go"), folder, name));
}

/** What pacmak prints from the same plan, under the names of our bindings. */
export async function pacmakBindings(plan: Plan, ours: Bindings): Promise<Bindings> {
  const { language, name } = ours;
  const packageName = basename(ours.folder);
  const targets = {
    python: { distName: "oracle", module: name },
    go: { moduleName: dirname(name), packageName },
  };
  const installed = findPeers(plan.runtime, dirname(LAB_MODULES));
  const peers =
    language === "go" && plan.runtime === "cdktf"
      ? { ...installed, ...installOldestRuntime(scratchFolder()) }
      : installed;
  // pacmak names files after modules and types, and cannot write the longest.
  const modules = plan.modules.filter(({ className }) => className.length < 200);
  const out = await runPacmak(plan, { name: "oracle", targets, modules }, [language], peers, scratchFolder());
  // Go's API is read in our project, which requires the runtime.
  if (language === "go") return { ...ours, folder: join(out, "go", packageName) };
  const project = join(out, "python", "src");
  return { language, project, name, folder: join(project, ...name.split(".")) };
}

/** What `theirs` has that `ours` lacks or has otherwise. Modules of theirs that do not load have nothing. */
export function missingOrChanged(ours: Api, theirs: Api): string[] {
  const faults = Object.entries(ours.broken).map(([module, reason]) => `${module} does not load: ${reason}`);
  for (const [key, expected] of Object.entries(theirs.api)) {
    const actual = ours.api[key];
    if (actual === undefined) faults.push(`${key} is missing`);
    else if (actual !== expected) faults.push(`${key} is ${actual}, and not ${expected}`);
  }
  return faults;
}
