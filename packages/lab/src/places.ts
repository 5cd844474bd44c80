import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

function findRoot(folder: string): string {
  return existsSync(join(folder, "pnpm-workspace.yaml")) ? folder : findRoot(dirname(folder));
}

export const ROOT: string = findRoot(__dirname);
export const CLI: string = join(ROOT, "bin", "gen-bindings");
export const FIXTURES: string = join(ROOT, "fixtures");
/** What scripts/install-tools.mjs installs: one conda environment for each entry of scripts/tools.json. */
export const TOOLS: string = join(ROOT, ".tools");
/** Both runtimes, both peers, jsii and TypeScript 5. Scratch projects link to it. */
export const LAB_MODULES: string = join(ROOT, "packages", "lab", "node_modules");
export const TSC_5: string = join(LAB_MODULES, "typescript", "bin", "tsc");
export const TSC_7: string = join(ROOT, "node_modules", "typescript", "bin", "tsc");
export const TERRAFORM: string = join(TOOLS, "terraform", "bin", "terraform");
export const TOFU: string = join(TOOLS, "terraform", "bin", "tofu");
export const PROVIDER_MIRROR: string = join(TOOLS, "terraform", "plugins");
