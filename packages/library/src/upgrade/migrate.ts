import { accessSync, constants, readFileSync, writeFileSync } from "node:fs";
import { explainDiskError } from "@gen-bindings/output";
import { GenBindingsError } from "@gen-bindings/schema";
import type { ManualStep, Rewrite } from "@gen-bindings/upgrade";
import { findUp } from "../project";
import { type DiffOptions, requestOf } from "./diff";

export interface MigrateOptions extends DiffOptions {
  /** The tsconfig of the program to mend. The default is the nearest tsconfig.json. */
  readonly project?: string | undefined;
  /** Without it no file is changed. */
  readonly write?: boolean | undefined;
}

export interface MigrateResult {
  /** The files that were changed, or would be. They are relative to the working directory, as the patch's are. */
  readonly files: readonly string[];
  /** A unified diff that `git apply` takes. It is empty if there is nothing to mend. */
  readonly patch: string;
  /** What is left to do, at its place in the files as they are now. */
  readonly manual: readonly ManualStep[];
}

/** Mends a TypeScript program for the new version of its bindings. Either version may be on disk. */
export async function migrate({ write, ...options }: MigrateOptions): Promise<MigrateResult> {
  const project = options.project ?? findUp(".", "tsconfig.json");
  if (project === undefined)
    throw new GenBindingsError(
      "usage",
      "There is no tsconfig.json in this folder or above it.",
      "Give --project TSCONFIG.",
    );
  const request = await requestOf({ ...options, project });
  if (request.old.runtime === "pulumi" || request.new.runtime === "pulumi") {
    const remedy = "`gen-bindings diff` tells what to change by hand.";
    throw new GenBindingsError("usage", "migrate mends programs for cdktf and cdktn, and not for Pulumi.", remedy);
  }
  const [{ compareVersions }, { loadProjectTools }, { createTwoFilesPatch, FILE_HEADERS_ONLY }] = await Promise.all([
    import("./cdk"),
    import("@gen-bindings/upgrade"),
    import("diff"),
  ]);
  const { displayPath, openProject, planMigration } = await loadProjectTools();
  const { plans, changes } = compareVersions(request);
  const migration = planMigration(openProject(project, plans.was), plans, changes);
  const rewrites = migration.rewrites.map(asOnDisk);
  if (write) writeAll(rewrites);
  const patches = rewrites.map(({ fileName, before, after }) => {
    const path = displayPath(fileName);
    return createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    });
  });
  return {
    files: rewrites.map(({ fileName }) => displayPath(fileName)),
    patch: patches.join(""),
    manual: migration.manual[write ? "after" : "before"],
  };
}

/** The compiler drops a byte order mark, and replaces bytes that are no UTF-8. Neither may be lost. */
function asOnDisk({ fileName, before, after }: Rewrite): Rewrite {
  const bytes = readFileSync(fileName);
  const mark = ["", "\uFEFF"].find((start) => bytes.equals(Buffer.from(start + before)));
  if (mark !== undefined) return { fileName, before: mark + before, after: mark + after };
  throw new GenBindingsError(
    "io",
    `${fileName} is not UTF-8, or has just changed. Nothing was written.`,
    "Save it as UTF-8 and run this again.",
  );
}

function writeAll(rewrites: readonly Rewrite[]): void {
  const onEach = (act: (rewrite: Rewrite) => void): void => {
    for (const rewrite of rewrites) {
      try {
        act(rewrite);
      } catch (error) {
        throw explainDiskError(error, rewrite.fileName);
      }
    }
  };
  // Edits in one file depend on those in others, so one that cannot be written stops them all.
  onEach(({ fileName }) => accessSync(fileName, constants.W_OK));
  onEach(({ fileName, after }) => writeFileSync(fileName, after));
}
