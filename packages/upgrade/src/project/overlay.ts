import { realpathSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { type ModulePlan, type Plan, printJavaScript } from "@gen-bindings/generator";
import { ts } from "ts-morph";

/** Shows the compiler a plan's declarations in place of the bindings on disk. Each is printed when it is first read. */
export class Overlay {
  private readonly roots: readonly string[];
  private readonly realPaths = new Map<string, string>();
  private readonly plan: Plan;
  private readonly modules: ReadonlyMap<string, ModulePlan>;

  constructor(roots: readonly string[], plan: Plan) {
    this.roots = roots.map((root) => this.canonical(root));
    this.plan = plan;
    this.modules = new Map(plan.modules.map((module) => [module.folder, module]));
  }

  /** The path inside the bindings, if it is in them. */
  inside(path: string): string | undefined {
    const real = this.canonical(path);
    const inner = this.roots.map((root) => (real.startsWith(`${root}/`) ? real.slice(root.length + 1) : undefined));
    return inner.find((way) => way !== undefined && !way.startsWith("node_modules"));
  }

  moduleAt(path: string): ModulePlan | undefined {
    return this.modules.get(this.inside(path)?.replace(/\/index\.d\.ts$/, "") ?? "");
  }

  /** How `file` can import a module. */
  specifier(file: ts.SourceFile, folder: string): string {
    const [root = ""] = this.roots;
    const isInstalled = root.includes("/node_modules/");
    const way = isInstalled
      ? root.replace(/.*\/node_modules\//, "")
      : posix.relative(dirname(this.canonical(file.fileName)), root) || ".";
    const ending = file.impliedNodeFormat === ts.ModuleKind.ESNext ? "/index.js" : "";
    return `${isInstalled || /^\.\.?(?:\/|$)/.test(way) ? "" : "./"}${way}/${folder}${ending}`;
  }

  has(path: string): boolean {
    const inner = this.inside(path);
    return inner === "package.json" || inner === "index.d.ts" || (path.endsWith(".ts") && !!this.moduleAt(path));
  }

  read(path: string): string | undefined {
    const [inner, module] = [this.inside(path), this.moduleAt(path)];
    // The declarations are those of CommonJS.
    if (inner === "package.json") return ts.sys.readFile(path) ?? "{}";
    if (inner === "index.d.ts")
      return this.plan.modules
        .map(({ namespace, folder }) => `export * as ${namespace} from "./${folder}/index.js";\n`)
        .join("");
    for (const file of module ? printJavaScript(this.plan, { modules: [module] }) : [])
      if (file.path === inner) return String(file.content);
    return undefined;
  }

  /** The real path of a file that need not exist. */
  canonical(path: string): string {
    let real = this.realPaths.get(path);
    if (real === undefined) {
      try {
        real = realpathSync.native(path).replaceAll("\\", "/");
      } catch {
        real = dirname(path) === path ? path : posix.join(this.canonical(dirname(path)), basename(path));
      }
      this.realPaths.set(path, real);
    }
    return real;
  }
}
