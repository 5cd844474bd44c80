import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  FIXTURES,
  mustRun,
  ROOT,
  run,
  scratchFolder,
  scratchProject,
  TEMPLATE_OPTIONS,
  TSC_7,
  transpile,
} from "@gen-bindings/lab";
import { generate } from "@gen-bindings/library";
import { ACME } from "./schemas";

export interface Sides {
  old: string;
  new: string;
}

export const UPCLOUD: Sides = {
  old: join(ROOT, "schemas/upcloud-5.9.0.json"),
  new: join(ROOT, "schemas/upcloud-5.10.0.json"),
};

export function saved(schemas: { old: object; new: object } = ACME): Sides {
  const folder = scratchFolder({ "old.json": schemas.old, "new.json": schemas.new });
  return { old: join(folder, "old.json"), new: join(folder, "new.json") };
}

/** A project with the tsconfig of `cdktf init`, and the files of a fixture or those given. */
export function project(files: string | Record<string, string | Uint8Array>, options = {}): string {
  const compilerOptions = { ...TEMPLATE_OPTIONS, noEmit: true, types: [], ...options };
  const folder = scratchProject({
    "tsconfig.json": { compilerOptions, include: ["*.ts"] },
    ...(typeof files === "string" ? {} : files),
  });
  if (typeof files === "string") cpSync(join(FIXTURES, "upgrade", files), folder, { recursive: true });
  return folder;
}

export const install = (folder: string, schema: string | object, options = {}) =>
  generate({ schema, out: join(folder, ".gen"), ...options });

export const read = (folder: string, file = "main.ts") => readFileSync(join(folder, file), "utf8");

/** What the compiler says, which is nothing for a sound program. */
export async function compile(cwd: string): Promise<string> {
  const { stdout, stderr } = await run(process.execPath, [TSC_7], { cwd });
  return stdout + stderr;
}

/** Runs main.ts, and gives the configuration of its variable `stack`. */
export async function synthesize(folder: string): Promise<any> {
  const main = `${read(folder)}\nconsole.log(require("cdktf").Testing.synth(stack));`;
  const copy = scratchProject();
  cpSync(folder, join(copy, "src"), { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  cpSync(scratchFolder({ "main.ts": main }), join(copy, "src"), { recursive: true });
  await transpile(join(copy, "src"), join(copy, "out"));
  const { resource, data, output } = JSON.parse(await mustRun(process.execPath, ["out/main.js"], { cwd: copy }));
  return { resource, data, output };
}

/** Terraform reads a block and a list of that one block alike, and an empty list as no block. */
export function blocksAsLists(configuration: any, blocks: string[]): any {
  return JSON.parse(JSON.stringify(configuration), (key, value) =>
    !blocks.includes(key) ? value : value.length === 0 ? undefined : [value].flat(),
  );
}
