import { Project, ts } from "ts-morph";
import type { Overlay } from "./overlay";

/** Where ts-morph keeps the standard library's declarations, in memory. */
const LIBRARY = "/node_modules/typescript/lib";

/**
 * Reads a program's files, with the overlay's in place of the bindings.
 * @param texts Stand in for the files at their paths.
 * @param parsed Files from earlier programs with the same options. Parsing the runtime's is most of the work.
 */
export function compilerHost(
  overlay: Overlay,
  texts: ReadonlyMap<string, string>,
  parsed: Map<string, ts.SourceFile>,
): ts.CompilerHost {
  const library = new Project({ useInMemoryFileSystem: true }).getModuleResolutionHost();
  const readFile = (path: string): string | undefined => {
    if (path.startsWith(`${LIBRARY}/`)) return library.readFile(path);
    return overlay.inside(path) === undefined ? (texts.get(path) ?? ts.sys.readFile(path)) : overlay.read(path);
  };
  return {
    readFile,
    fileExists: (path) => (overlay.inside(path) === undefined ? ts.sys.fileExists(path) : overlay.has(path)),
    directoryExists: (path) => overlay.has(`${path}/index.d.ts`) || ts.sys.directoryExists(path),
    getSourceFile: (path, options) => {
      const text = readFile(path);
      const known = parsed.get(path);
      if (text === undefined || known?.text === text) return text === undefined ? undefined : known;
      const file = ts.createSourceFile(path, text, options, true);
      parsed.set(path, file);
      return file;
    },
    realpath: (path) => overlay.canonical(path),
    getDirectories: (path) => ts.sys.getDirectories(path),
    getDefaultLibLocation: () => LIBRARY,
    getDefaultLibFileName: (options) => `${LIBRARY}/${ts.getDefaultLibFileName(options)}`,
    getCurrentDirectory: () => ts.sys.getCurrentDirectory(),
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile: () => {},
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
  };
}
