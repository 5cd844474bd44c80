import { decodeSchema, isJsonObject, isVersion, type ProviderRequest, sourceMatches } from "@gen-bindings/schema";
import type { Dump, Tool } from "./dump";
import { pluginDirArguments } from "./environment";
import type { Workspace } from "./workspace";

/**
 * Installs the provider and reads its schema.
 * @param known Gives the dump of the chosen version if there is one already, which saves starting the provider.
 */
export async function dumpWithTerraform(
  workspace: Workspace,
  request: ProviderRequest,
  known: (version: string) => Dump | undefined,
): Promise<Dump> {
  const init = await workspace.attempt("init", "-no-color", "-input=false", "-backend=false", ...pluginDirArguments());
  // With a development override `init` may fail, or install a version that is then not used.
  const overridden = [...init.stdout.toString().matchAll(/^\s*- (\S+) in \S/gm)].some(([, address = ""]) =>
    isSameProvider(request.source, address),
  );
  if (init.failure && !overridden) throw init.failure;
  const { tool, selected } = await readVersions(workspace, request);
  const version = overridden ? undefined : selected;
  const cached = version === undefined ? undefined : known(version);
  return cached ?? { bytes: await workspace.run("providers", "schema", "-json"), version, tool };
}

/** Messages leave the default registry out of an address. */
function isSameProvider(source: string, shown: string): boolean {
  return sourceMatches(source, shown) || sourceMatches(shown, source);
}

export async function readVersions(
  workspace: Workspace,
  request: ProviderRequest,
): Promise<{ tool: Tool; selected: string | undefined }> {
  const [json, text] = await Promise.all([workspace.run("version", "-json"), workspace.run("version")]);
  const report = decodeSchema(json, "The output of `version -json`");
  const { terraform_version: version, provider_selections: selections } = isJsonObject(report)
    ? report
    : ({} as Record<string, unknown>);
  const [, selected] =
    Object.entries(selections ?? {}).find(([address]) => sourceMatches(request.source, address)) ?? [];
  return {
    // OpenTofu's JSON calls its own version Terraform's.
    tool: { name: text.includes("OpenTofu") ? "OpenTofu" : "Terraform", version: String(version) },
    selected: typeof selected === "string" && isVersion(selected) ? selected : undefined,
  };
}
