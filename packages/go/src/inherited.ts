import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles } from "@gen-bindings/output";
import { TARBALL } from "./files";
import { HEADER } from "./syntax";

/** The files in a provider's folder that a generator wrote: `cdktf get`, or we, if the manifest is lost. */
export function findGeneratedGo(out: string, folder: string): string[] {
  const paths = [...listFiles(out, folder)];
  const read = (path: string): string => readFileSync(join(out, path), "latin1");
  const generated = new Set<string>();
  const claim = (beside: string, names: readonly string[]): void => {
    for (const name of names) generated.add(posix.join(posix.dirname(beside), name));
  };
  for (const path of paths) {
    const name = posix.basename(path);
    if (/^(?:bindings?|doc|jsii|bases|checks|checking_o\w+)\.go$/.test(name) && read(path).startsWith(HEADER.trim())) {
      claim(path, [name, TARBALL]);
    } else if (name === "main.go") {
      claim(path, pacmakFiles(read(path)));
    } else if (path === `${folder}/jsii/jsii.go`) {
      const [, tarball] = /^\/\/go:embed (\S+\.tgz)/m.exec(read(path)) ?? [];
      if (tarball) claim(path, [name, tarball, "../version"]);
    }
  }
  return paths.filter((path) => generated.has(path));
}

/** pacmak marks no file as generated, but its main.go registers each type, and it names files after them. */
function pacmakFiles(main: string): string[] {
  const registered = main.matchAll(/_jsii_\.Register\w+\(\s+"[^"]+",\s+reflect\.TypeOf\(\(\*(\w+)\)/g);
  const files = [...registered].flatMap(([, type]) => ["", "__checks", "__no_checks"].map((end) => `${type}${end}.go`));
  return files.length > 0 ? [...files, "main.go", "README.md", "internal/types.go"] : [];
}
