import type { CdkRuntime } from "@gen-bindings/generator";
import type { AssemblyTargets, DependencyConfiguration } from "@jsii/spec";

// What an assembly says about the packages that it depends on. A test holds it against their own assemblies.

/** The versions that the bindings are made for. They do not follow what is installed, so neither does the output. */
export const DEPENDENCIES: Readonly<Record<CdkRuntime, Readonly<Record<string, string>>>> = {
  cdktf: { cdktf: "^0.21.0", constructs: "^10.4.2" },
  cdktn: { cdktn: "^0.24.0", constructs: ">=10.6.0 <10.8.0" },
};

export const PACKAGE_TARGETS: Readonly<Record<CdkRuntime | "constructs", AssemblyTargets>> = {
  cdktf: {
    dotnet: { namespace: "HashiCorp.Cdktf", packageId: "HashiCorp.Cdktf" },
    go: { moduleName: "github.com/hashicorp/terraform-cdk-go", packageName: "cdktf" },
    java: { maven: { artifactId: "cdktf", groupId: "com.hashicorp" }, package: "com.hashicorp.cdktf" },
    js: { npm: "cdktf" },
    python: { distName: "cdktf", module: "cdktf" },
  },
  cdktn: {
    dotnet: { namespace: "Io.Cdktn", packageId: "Io.Cdktn" },
    go: { moduleName: "github.com/open-constructs/cdk-terrain-go", packageName: "cdktn" },
    java: { maven: { artifactId: "cdktn", groupId: "io.cdktn" }, package: "io.cdktn.cdktn" },
    js: { npm: "cdktn" },
    python: { distName: "cdktn", module: "cdktn" },
  },
  constructs: {
    dotnet: { namespace: "Constructs", packageId: "Constructs" },
    go: { moduleName: "github.com/aws/constructs-go" },
    java: { maven: { artifactId: "constructs", groupId: "software.constructs" }, package: "software.constructs" },
    js: { npm: "constructs" },
    python: { distName: "constructs", module: "constructs" },
  },
};

export function dependencyClosure(runtime: CdkRuntime): Record<string, DependencyConfiguration> {
  return {
    [runtime]: { submodules: { [`${runtime}.testingMatchers`]: {} }, targets: PACKAGE_TARGETS[runtime] },
    constructs: { targets: PACKAGE_TARGETS.constructs },
  };
}
