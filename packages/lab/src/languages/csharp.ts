import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { CdkRuntime } from "../peer";
import { FIXTURES, TOOLS } from "../places";
import { scratchFolder } from "../project";
import { mustRun } from "../run";
import { builtOnce, installedVersion, printWithPacmak } from "./runtime-sources";

const SDK = join(TOOLS, "dotnet", "lib", "dotnet");
export const DOTNET: string = join(SDK, "dotnet");
export const DOTNET_ENVIRONMENT: NodeJS.ProcessEnv = {
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_NOLOGO: "1",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
};

/** Signatures alone: what is compiled against them cannot run. */
const JSII_STAND_IN = join(FIXTURES, "languages", "jsii-stand-in");

function filesIn(folder: string, ending: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => path.endsWith(ending)).map((path) => join(folder, path));
}

/** Calls the compiler itself, with the settings of pacmak's project file: `dotnet build` would ask NuGet. */
async function compile(folders: readonly string[], references: readonly string[], library: string): Promise<void> {
  const [compiler = ""] = filesIn(join(SDK, "sdk"), join("bincore", "csc.dll"));
  const framework = filesIn(join(SDK, "packs", "Microsoft.NETCore.App.Ref"), ".dll").filter((path) =>
    /[\\/]ref[\\/]/.test(path),
  );
  const lines = [
    "-nologo -target:library -nullable:enable -langversion:10 -nowarn:0612,0618 -warnaserror:0108,0109",
    `-out:"${library}"`,
    ...[...framework, ...references].map((path) => `-reference:"${path}"`),
    ...folders.flatMap((folder) => filesIn(folder, ".cs")).map((path) => `"${path}"`),
  ];
  const settings = join(scratchFolder({ settings: lines.join("\n") }), "settings");
  await mustRun(DOTNET, [compiler, `@${settings}`], { env: DOTNET_ENVIRONMENT });
}

/** Type-checks C# against the runtime, which is printed from its npm package, and a stand-in for jsii's own library. */
export async function compileCSharp(folders: readonly string[], runtime: CdkRuntime): Promise<void> {
  const library = async (
    name: string,
    references: readonly string[],
    sources: () => Promise<string>,
  ): Promise<string> => {
    const version = installedVersion(name === "jsii" ? "jsii-pacmak" : name);
    const built = await builtOnce(`dotnet-${name}-${version}`, async (folder) =>
      compile([await sources()], references, join(folder, `${name}.dll`)),
    );
    return join(built, `${name}.dll`);
  };
  const references = [await library("jsii", [], async () => JSII_STAND_IN)];
  for (const name of ["constructs", runtime]) {
    references.push(await library(name, references, () => printWithPacmak(name, "dotnet")));
  }
  await compile(folders, references, join(scratchFolder(), "Bindings.dll"));
}
