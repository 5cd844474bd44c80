import { basename, dirname, isAbsolute, posix, relative, resolve } from "node:path";
import { type GeneratedFile, type Output, readManifest, type SharedFile, type UnitRecord } from "@gen-bindings/output";
import { isJsonObject, type Provider } from "@gen-bindings/schema";
import { findUp, readJson } from "../project";
import { jsonFile } from "../targets/cdk";
import type { PreparedOutput, Runtime, TargetRequest } from "../targets/types";
import type { CdkApp } from "./config";

// What a run in a project adds to a target's output.

/** The command lines that we are tested with. */
const COMMAND_LINE_VERSIONS: Readonly<Partial<Record<Runtime, string>>> = { cdktf: "0.21.0", cdktn: "0.24.0" };

/** Removes the bindings of providers that have left the config file, and their entries in `versions.json`. */
export function retiringOthers({ folder, output }: PreparedOutput, request: TargetRequest): Output {
  const retire = ({ language, name }: UnitRecord): boolean =>
    language === request.language && !request.providers.some((provider) => provider.name === name);
  const units = readManifest(folder);
  const staying = [...units.filter((unit) => !retire(unit)), ...output.units.map(({ record }) => record)];
  const gone = units.filter(({ address }) => !staying.some((unit) => unit.address === address));
  const shared = output.shared?.map((file): SharedFile => {
    if (gone.length === 0 || basename(file.path) !== "versions.json") return file;
    const prune = jsonFile(file.path, (versions) =>
      Object.fromEntries(Object.entries(versions).filter(([key]) => !gone.some(({ address }) => address === key))),
    );
    return { path: file.path, update: (text) => prune.update(file.update(text)) };
  });
  return { ...output, shared: shared ?? [], retire: (record) => retire(record) || output.retire?.(record) === true };
}

/**
 * Makes a later `cdktf get` pass over our providers. It does so where `constraints.json` has its own version
 * and the constraint of cdktf.json, and the provider has a folder of the name that it expects.
 */
export function shieldedFromGet(app: CdkApp, folder: string, output: Output, request: TargetRequest): Output {
  const appFolder = dirname(app.file);
  const appOut = resolve(appFolder, app.out ?? "imports");
  const way = relative(folder, appOut).replaceAll("\\", "/");
  const known = COMMAND_LINE_VERSIONS[request.runtime];
  const isAppOutput = resolve(request.cwd, request.out ?? "imports") === appOut;
  if (known === undefined || !isAppOutput || way.startsWith("..") || isAbsolute(way)) return output;
  const installed = (name: string): unknown => readJson(findUp(appFolder, `node_modules/${name}/package.json`)).version;
  const constraints = jsonFile(posix.join(way, "constraints.json"), (current) => ({
    ...current,
    cdktf: installed(`${request.runtime}-cli`) ?? current.cdktf ?? installed(request.runtime) ?? known,
    providers: constraintsOf(app, request.providers, isJsonObject(current.providers) ? current.providers : {}),
  }));
  const units = output.units.map((unit) => {
    const listed = app.providers.find(({ name }) => name === unit.record.name);
    if (!listed || app.language !== request.language || app.language === "typescript") return unit;
    const parent = app.language === "go" ? (listed.writtenNamespace ?? "hashicorp") : "";
    return { ...unit, files: withFolder(posix.join(way, parent, listed.name), unit.files) };
  });
  return { ...output, units, shared: [...(output.shared ?? []), constraints] };
}

/** Java's bindings lie elsewhere, and so do those of a name with a dash. */
function* withFolder(folder: string, files: Iterable<GeneratedFile>): Iterable<GeneratedFile> {
  let exists = false;
  for (const file of files) {
    exists ||= file.path.toLowerCase().startsWith(`${folder.toLowerCase()}/`);
    yield file;
  }
  if (!exists)
    yield {
      path: `${folder}/.keep`,
      content: "While this folder exists, `cdktf get` leaves the bindings from gen-bindings alone.\n",
    };
}

/** Entries of modules and of other providers stay, and so does the order, so that the two tools agree on the text. */
function constraintsOf(app: CdkApp, providers: readonly Provider[], current: object): object {
  const entries = app.providers.flatMap((listed) => {
    const made = providers.find(({ name }) => name === listed.name);
    if (!made) return [];
    return [[listed.name, made.constraint === listed.constraint ? listed.writtenConstraint : made.constraint]];
  });
  return { ...current, ...Object.fromEntries(entries) };
}
