import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { type Output, readManifest, type SharedFile, type UnitRecord } from "@gen-bindings/output";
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

/** `cdktf get` passes over a provider whose constraint in this file is that of cdktf.json, if the file names its own version. */
export function constraintsFile(app: CdkApp, folder: string, request: TargetRequest): SharedFile[] {
  const appFolder = dirname(app.file);
  const appOut = resolve(appFolder, app.out ?? "imports");
  const way = relative(folder, appOut);
  const known = COMMAND_LINE_VERSIONS[request.runtime];
  const isAppOutput = resolve(request.cwd, request.out ?? "imports") === appOut;
  if (known === undefined || !isAppOutput || way.startsWith("..") || isAbsolute(way)) return [];
  const installed = (name: string): unknown => readJson(findUp(appFolder, `node_modules/${name}/package.json`)).version;
  const file = jsonFile(join(way, "constraints.json").replaceAll("\\", "/"), (current) => ({
    ...current,
    cdktf: installed(`${request.runtime}-cli`) ?? current.cdktf ?? installed(request.runtime) ?? known,
    providers: constraintsOf(app, request.providers, isJsonObject(current.providers) ? current.providers : {}),
  }));
  return [file];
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
