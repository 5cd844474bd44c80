import { sdkFiles, sdkImport } from "@gen-bindings/pulumi";
import { GenBindingsError, quoted } from "@gen-bindings/schema";
import { planSdk, sdkLanguage, sdkOptions } from "../targets/pulumi";
import { checkNpmName } from "./names";
import type { PackageRequest, PreparedPackage } from "./types";

export function pulumiPackager(request: PackageRequest): PreparedPackage {
  const { provider, version, license, repository } = request;
  const language = sdkLanguage(request.language);
  if (language === "node") checkNpmName(request.name);
  const name = language === "node" ? request.name : pythonName(request);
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
function pythonName({ name, isOwnName }: PackageRequest): string {
  const plain = isOwnName ? name : name.replace(/^@/, "").replace(/[/.]/g, "-");
  if (/^[a-z](?:[a-z0-9_-]*[a-z0-9])?$/.test(plain) && plain !== "pulumi") return plain;
  throw new GenBindingsError(
    "usage",
    `${quoted(plain)} is no name for a Pulumi SDK in Python.`,
    "Use lower-case letters, digits and dashes, as in --name python=pulumi-acme.",
  );
}
