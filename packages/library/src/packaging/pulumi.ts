import { sdkFiles, sdkImport } from "@gen-bindings/pulumi";
import { GenBindingsError, quoted } from "@gen-bindings/schema";
import { planSdk, sdkLanguage, sdkOptions } from "../targets/pulumi";
import { checkNpmName } from "./names";
import { pythonNames, pythonVersion } from "./native-names";
import type { PackageRequest, PreparedPackage } from "./types";

export function pulumiPackager(request: PackageRequest): PreparedPackage {
  const { provider, license, repository } = request;
  const language = sdkLanguage(request.language);
  if (language === "node") checkNpmName(request.name);
  const name = language === "node" ? request.name : pythonName(request);
  const version = language === "node" ? request.version : pythonVersion(request.version);
  const options = { ...sdkOptions(provider, request), published: { name, version, license, repository } };
  const plan = planSdk(provider, request);
  return {
    name,
    files: sdkFiles(plan, language, options),
    keystone: language === "node" ? "package.json" : "pyproject.toml",
    import: sdkImport(plan, language, options),
  };
}

/** Pulumi finds a package's plugin by turning the dashes of its name into underscores, so that must be its module. */
function pythonName(request: PackageRequest): string {
  const { distName, module } = pythonNames(request);
  if (module === distName.replaceAll("-", "_") && module !== "pulumi" && module !== "semver") return distName;
  throw new GenBindingsError(
    "usage",
    `${quoted(distName)} is no name for a Pulumi SDK in Python.`,
    "Use lower-case letters, digits and single dashes, as in --name python=pulumi-acme.",
  );
}
