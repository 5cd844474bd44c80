import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Provider } from "@gen-bindings/library";
import {
  DEFAULT_PACKAGE_FOLDER,
  LANGUAGES,
  type LoadedProject,
  outlinePath,
  versionRecords,
  versionsIn,
} from "@gen-bindings/library/internal";
import { MANIFEST_PATH, manifestText, readManifest } from "@gen-bindings/output";
import {
  GenBindingsError,
  isProviderSource,
  isVersion,
  quoted,
  sourceMatches,
  splitSource,
} from "@gen-bindings/schema";
import type { Inputs } from "./inputs";
import { messageOf, warn } from "./log";
import type { Release } from "./release";

// A baseline is the old side of `diff`: SOURCE@VERSION, a schema file, or a generated folder.

export interface BaselineSearch {
  readonly inputs: Inputs;
  readonly project: LoadedProject;
  /** A folder for what is taken out of git. */
  readonly scratch: string;
}

const USUAL_FOLDERS = [".gen", "imports", "generated", "sdks"];

/** Undefined where the input names other providers only. */
export function givenBaseline(baseline: string, provider: Provider, all: readonly Provider[]): string | undefined {
  if (existsSync(baseline)) return baseline;
  const version = baseline.replace(/^v/, "");
  if (isVersion(version) && all.length === 1) return `${provider.source}@${version}`;
  const lines = baseline.split(/\s*\n\s*/);
  const isFor = (line: string, { source }: Provider): boolean =>
    isProviderSource(line.replace(/@.*/, "")) &&
    /@./.test(line) &&
    splitSource(line.replace(/@.*/, "")).type === splitSource(source).type;
  const idle = lines.find((line) => !all.some((other) => isFor(line, other)));
  if (idle === undefined) return lines.find((line) => isFor(line, provider));
  throw new GenBindingsError(
    "usage",
    `The input baseline is ${quoted(idle)}, which is no file, no folder and no version of a provider in this run.`,
    `Write it like ${provider.source}@1.2.3, one on each line. With one provider the version alone will do.`,
  );
}

/** What a release was made from. Undefined if it does not say. */
export function recordedBaseline(release: Release, provider: Provider, search: BaselineSearch): string | undefined {
  const outs = outputFolders(search);
  const attempts = [
    ...outs.map((out) => () => committedBindings(release, provider, out, search.scratch)),
    () => committedSchema(release, search),
    ...versionRecords(search.project.config, outs).map(({ file, read }) => () => {
      const bytes = release.read(file);
      const [version] = bytes ? versionsIn(read(new TextDecoder().decode(bytes)), anyHost(provider)) : [];
      return version && `${provider.source}@${version}`;
    }),
  ];
  for (const attempt of attempts) {
    try {
      const baseline = attempt();
      if (baseline) return baseline;
    } catch (error) {
      if (!(error instanceof GenBindingsError)) throw error;
      warn(`At the tag ${release.tag}: ${messageOf(error)}`);
    }
  }
  // In the provider's own repository, a tag is a release of the provider.
  const isOwnRepository = search.inputs.options.providerBinary !== undefined && search.project.providers.length === 1;
  return isOwnRepository ? `${provider.source}@${release.version}` : undefined;
}

/** The record may be from the other tool, or may leave the registry out. */
function anyHost({ schema }: Provider): string {
  const { namespace, type } = splitSource(schema.address);
  return `${namespace}/${type}`;
}

function outputFolders({ inputs, project: { config } }: BaselineSearch): string[] {
  const { out } = inputs.options;
  const folder = config?.folder ?? process.cwd();
  const packages = resolve(out ?? DEFAULT_PACKAGE_FOLDER);
  const configured = [config?.out ?? config?.app?.out ?? [], USUAL_FOLDERS].flat().map((name) => resolve(folder, name));
  const ofPackages = [packages, ...LANGUAGES.map((language) => join(packages, language))];
  const ofBindings = out === undefined ? configured : [resolve(out)];
  return [...new Set([...(inputs.mode === "package" ? [...ofPackages, ...configured] : ofBindings), folder])];
}

/** The best record: it holds the API and the options, and needs no registry. */
function committedBindings(release: Release, provider: Provider, out: string, scratch: string): string | undefined {
  const manifest = release.read(join(out, MANIFEST_PATH));
  if (!manifest) return undefined;
  const folder = mkdtempSync(join(scratch, "release-"));
  save(join(folder, MANIFEST_PATH), manifest);
  const units = readManifest(folder).filter(({ address }) => sourceMatches(anyHost(provider), address));
  const unit = units.find(({ name }) => name === provider.name) ?? units[0];
  // The names become a path.
  const outline = unit && /^[\w-]+$/.test(unit.language + unit.name) && release.read(join(out, outlinePath(unit)));
  if (!unit || !outline) return undefined;
  save(join(folder, MANIFEST_PATH), manifestText([unit]));
  save(join(folder, outlinePath(unit)), outline);
  return folder;
}

function committedSchema(release: Release, { inputs, project, scratch }: BaselineSearch): string | undefined {
  const file = inputs.options.schema ?? project.config?.schema;
  const bytes = typeof file === "string" ? release.read(file) : undefined;
  if (!bytes) return undefined;
  const copy = join(mkdtempSync(join(scratch, "release-")), "schema.json");
  save(copy, bytes);
  return copy;
}

function save(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
