import { TERRAFORM } from "../places";
import { run } from "../run";

export interface Diagnostic {
  readonly severity: string;
  readonly summary: string;
  readonly detail?: string;
  readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
}

/** The errors that `terraform validate` finds in a folder. */
export async function validationErrors(cwd: string, env?: NodeJS.ProcessEnv, flags: string[] = []) {
  const options = { cwd, env: { CHECKPOINT_DISABLE: "1", ...env } };
  const { stdout, stderr } = await run(TERRAFORM, ["validate", "-json", ...flags], options);
  if (!stdout.startsWith("{")) throw new Error(`terraform validate gave no verdict:\n${stdout}${stderr}`);
  const diagnostics: Diagnostic[] = JSON.parse(stdout).diagnostics;
  return diagnostics.filter(({ severity }) => severity === "error");
}

export function describeError({ summary, detail = "" }: Diagnostic): string {
  return `${summary}: ${detail.slice(0, 160)}`.replace(/\s+/g, " ");
}
