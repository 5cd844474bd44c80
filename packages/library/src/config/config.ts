import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Override } from "@gen-bindings/generator";
import { foldersUpFrom } from "../project";
import {
  IMPORT_EXTENSIONS,
  LANGUAGES,
  type Language,
  RUNTIMES,
  type Runtime,
  type TargetOptions,
} from "../targets/types";
import { Setting } from "./json-file";
import { type ListedProvider, readProviderList } from "./provider-list";

export const CONFIG_NAME = "gen-bindings.json";
export const CDKTF_NAME = "cdktf.json";
const CONFIG_FORMAT = 1;

/** What cdktf.json says about bindings. */
export interface CdkApp {
  readonly file: string;
  readonly providers: readonly ListedProvider[];
  readonly language: Language;
  /** `codeMakerOutput`: a folder, or for Java a package. */
  readonly out: string | undefined;
  readonly modules: number;
  /** Where stacks are synthesized. */
  readonly stacksFolder: string;
}

/** gen-bindings.json, with what it leaves out taken from the cdktf.json beside it. */
export interface ProjectConfig extends TargetOptions {
  readonly file: string;
  /** What `out` is relative to. */
  readonly folder: string;
  readonly providers: readonly ListedProvider[];
  /** An absolute path. */
  readonly schema?: string | undefined;
  readonly languages: readonly Language[] | undefined;
  readonly runtime?: Runtime | undefined;
  readonly out?: string | undefined;
  readonly app: CdkApp | undefined;
}

/**
 * The project's settings, if it has any.
 * @param file `--config`. Without it the search goes up from the current folder to the root of the repository.
 */
export function loadConfig(file?: string): ProjectConfig | undefined {
  if (file !== undefined) return readConfig(resolve(file));
  for (const folder of foldersUpFrom(".")) {
    const config = configIn(folder);
    if (config || existsSync(join(folder, ".git"))) return config;
  }
  return undefined;
}

export function configIn(folder: string): ProjectConfig | undefined {
  const file = [CONFIG_NAME, CDKTF_NAME].map((name) => resolve(folder, name)).find(existsSync);
  return file === undefined ? undefined : readConfig(file);
}

function readConfig(file: string): ProjectConfig {
  const beside = join(dirname(file), CDKTF_NAME);
  const root = Setting.read(file);
  const isApp = basename(file) === CDKTF_NAME || root.optional("terraformProviders") !== undefined;
  if (isApp && basename(file) !== CONFIG_NAME) return configOfApp(root);
  return ownConfig(root, existsSync(beside) ? readApp(Setting.read(beside)) : undefined);
}

export function configOfApp(root: Setting): ProjectConfig {
  const app = readApp(root);
  return { file: app.file, folder: dirname(app.file), providers: app.providers, languages: [app.language], app };
}

function readApp(root: Setting): CdkApp {
  const providers = root.optional("terraformProviders");
  const language = root.optional("language")?.choice(LANGUAGES) ?? "typescript";
  return {
    file: root.file,
    providers: providers ? readProviderList(providers) : [],
    language,
    out: root.optional("codeMakerOutput")?.text() ?? (language === "java" ? undefined : ".gen"),
    modules: root.optional("terraformModules")?.items().length ?? 0,
    stacksFolder: resolve(dirname(root.file), root.optional("output")?.text() ?? "cdktf.out", "stacks"),
  };
}

export function ownConfig(root: Setting, app: CdkApp | undefined): ProjectConfig {
  root.checkFormat(CONFIG_FORMAT);
  root.allowKeys([
    ...["$schema", "formatVersion", "providers", "schema", "language", "runtime", "out"],
    ...["only", "overrides", "importExtension", "pulumiPluginVersion"],
  ]);
  const folder = dirname(root.file);
  const providers = root.optional("providers");
  for (const item of providers?.items() ?? []) {
    if (typeof item.value !== "string") item.allowKeys(["name", "source", "version"]);
  }
  const schema = root.optional("schema")?.text();
  const language = root.optional("language");
  return {
    file: root.file,
    folder,
    providers: providers ? readProviderList(providers) : (app?.providers ?? []),
    schema: schema === undefined ? undefined : resolve(folder, schema),
    languages: language ? readLanguages(language) : app && [app.language],
    runtime: root.optional("runtime")?.choice(RUNTIMES),
    out: root.optional("out")?.text(),
    only: root
      .optional("only")
      ?.items()
      .map((pattern) => pattern.text()),
    overrides: root.optional("overrides")?.items().map(readOverride),
    importExtension: root.optional("importExtension")?.choice(IMPORT_EXTENSIONS),
    pulumiPluginVersion: root.optional("pulumiPluginVersion")?.text(),
    app,
  };
}

function readLanguages(setting: Setting): Language[] {
  const items = Array.isArray(setting.value) ? setting.items() : [setting];
  if (items.length === 0) setting.refuse("is empty", "Name a language, or leave the key out.");
  return items.map((item) => item.choice(LANGUAGES));
}

function readOverride(setting: Setting): Override {
  setting.allowKeys(["path", "shape", "name", "typeName", "settable"]);
  const path = setting.required("path").text();
  const shape = setting.optional("shape")?.choice(["single", "list", "typed", "untyped"]);
  const name = setting.optional("name")?.text();
  const typeName = setting.optional("typeName")?.text();
  const settable = setting.optional("settable");
  if (settable && settable.value !== true) settable.refuse("can only be true", "Leave it out otherwise.");
  if (!(shape ?? name ?? typeName ?? settable))
    setting.refuse("pins nothing", 'Give it a "shape", a "name", a "typeName" or "settable".');
  return { path, shape, name, typeName, settable: settable && true };
}
