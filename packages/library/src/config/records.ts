import { join } from "node:path";
import { exactVersion, isJsonObject } from "@gen-bindings/schema";
import { CDKTF_NAME, CONFIG_NAME, configOfApp, ownConfig, type ProjectConfig } from "./config";
import { parseTerraformLock, TERRAFORM_LOCK, type Versions } from "./earlier-versions";
import { Setting } from "./json-file";
import { lockPath, parseLock } from "./lock-file";

/** A file that may say which versions of providers a project was on. */
export interface VersionRecord {
  readonly file: string;
  readonly read: (text: string) => Versions;
}

/**
 * The surest come first.
 * @param outs The folders in which bindings may lie.
 */
export function versionRecords(config: ProjectConfig | undefined, outs: readonly string[]): VersionRecord[] {
  const folder = config?.folder ?? process.cwd();
  const configFile = config && config.file !== config.app?.file ? config.file : join(folder, CONFIG_NAME);
  const json = (file: string, read: (root: Setting) => Versions): VersionRecord => ({
    file,
    read: (text) => read(Setting.parse(file, text)),
  });
  return [
    // A run follows an exact version here, even if no one committed the lock file after it.
    json(configFile, (root) => pinnedIn(ownConfig(root, undefined))),
    json(join(folder, CDKTF_NAME), (root) => pinnedIn(configOfApp(root))),
    json(lockPath({ file: configFile, folder }), (root) =>
      [...parseLock(root).values()].map(({ source, version }) => [source, version]),
    ),
    ...outs.map((out) => json(join(out, "versions.json"), byAddress)),
    ...outs.map((out) => json(join(out, "package.json"), ofPackage)),
    // Where the repositories of the prebuilt providers keep it.
    json(join(folder, "src", "version.json"), byAddress),
    { file: join(folder, TERRAFORM_LOCK), read: parseTerraformLock },
  ];
}

function byAddress(root: Setting): Versions {
  return root.entries().map(([address, { value }]) => [address, value]);
}

function ofPackage(root: Setting): Versions {
  const provider = (root.optional("cdktn") ?? root.optional("cdktf"))?.optional("provider")?.value;
  return isJsonObject(provider) ? [[String(provider.name), provider.version]] : [];
}

function pinnedIn({ providers }: ProjectConfig): Versions {
  return providers.map(({ source, constraint }) => [source, exactVersion(constraint)]);
}
