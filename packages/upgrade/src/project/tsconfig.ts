import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { GenBindingsError } from "@gen-bindings/schema";
import { ts } from "ts-morph";

export interface ProjectFiles {
  readonly options: ts.CompilerOptions;
  readonly fileNames: readonly string[];
}

/** The compiler takes an option that it does not know for an error, and the project's own may be older or newer. */
const UNKNOWN_OPTION = [5023, 5025, 6046];

/** @param given A tsconfig, or a folder with a tsconfig.json. */
export function readTsconfig(given: string): ProjectFiles {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const file = isFolder ? join(given, "tsconfig.json") : given;
  const refuse = (problem: string): never => {
    const remedy = "Give --project the tsconfig that compiles the program's own files.";
    throw new GenBindingsError("invalid-project", `${file}: ${problem}`, remedy);
  };
  if (!existsSync(file)) refuse("there is no such file.");
  const path = resolve(file).replaceAll("\\", "/");
  const { config, error } = ts.readConfigFile(path, ts.sys.readFile);
  const parsed = error ? undefined : ts.parseJsonConfigFileContent(config, ts.sys, dirname(path), undefined, path);
  const fault = error ?? parsed?.errors.find(({ code }) => !UNKNOWN_OPTION.includes(code));
  if (fault) refuse(ts.flattenDiagnosticMessageText(fault.messageText, " "));
  if (!parsed?.fileNames.length) return refuse("it has no files of its own.");
  // The defaults of TypeScript 5, under which a program can be sure of least.
  return { options: { strict: false, types: ["*"], ...parsed.options, noEmit: true }, fileNames: parsed.fileNames };
}

/** The folders that hold a provider's modules, be they generated into the project or installed as a package. */
export function findBindings({ options, fileNames }: ProjectFiles, names: readonly string[]): string[] {
  const verdicts = new Map<string, boolean>();
  const isBindings = (folder: string): boolean => {
    if (!verdicts.has(folder)) {
      const file = ["index.ts", "index.d.ts"].map((name) => `${folder}/provider/${name}`).find(existsSync);
      const name = file && /tfResourceType\W+([\w-]+)/.exec(readFileSync(file, "utf8"))?.[1];
      verdicts.set(folder, name !== undefined && names.includes(name));
    }
    return verdicts.get(folder) === true;
  };
  const cache = ts.createModuleResolutionCache(process.cwd(), (name) => name, options);
  const files = new Set(fileNames);
  for (const file of files) {
    if (isBindings(dirname(file)) || isBindings(dirname(dirname(file))) || file.includes("/node_modules/")) continue;
    for (const { fileName } of ts.preProcessFile(ts.sys.readFile(file) ?? "").importedFiles) {
      // The version on disk may lack the module, but each has the provider's.
      const sibling = fileName.replace(/[^/]+((?:\/index(?:\.\w+)?)?)(?<!\/)$/, "provider$1");
      const found = [fileName, sibling]
        .map((specifier) => ts.resolveModuleName(specifier, file, options, ts.sys, cache).resolvedModule)
        .find(Boolean);
      if (found) files.add(found.resolvedFileName);
    }
  }
  return [...verdicts.keys()].filter(isBindings);
}
