import { type Plan, upperFirst } from "@gen-bindings/generator";
import { isDeviceName, shortenName } from "@gen-bindings/output";
import { type Dialect, editText, hasField } from "../dialect";
import { PACKAGE_TARGETS } from "../runtimes";
import { cSharpRenames } from "./names";

const STEM_LIMIT = 250;
/** C# ends a line, and so a comment, at each of these. Markdown in pacmak makes them from entities in schema text. */
const LINE_ENDS = /[\r\u0085\u2028\u2029]/g;

function keepCommentsText(source: string): string {
  return source.replace(LINE_ENDS, " ").replaceAll("&amp;#64;", "@");
}

/** Outer namespaces that pacmak's code names and that a module, a class or a property hides, such as `System`. */
function hiddenNamespaces(plan: Plan, root: string): string[] {
  const [first = "", ...inner] = root.split(".");
  const runtime: string = PACKAGE_TARGETS[plan.runtime].dotnet?.namespace;
  const names = new Set([
    ...inner,
    ...plan.modules.flatMap((module) => [upperFirst(module.namespace), module.className]),
  ]);
  if (hasField(plan, "amazon")) names.add("Amazon");
  return ["System", "Amazon", "Constructs", runtime.replace(/\..*/, ""), first].filter((name) => names.has(name));
}

function qualifier(hidden: readonly string[]): (source: string) => string {
  if (hidden.length === 0) return (source) => source;
  const use = new RegExp(`///.*|Obsolete\\(.*|^namespace .*|(?<![\\w.:"])(${hidden.join("|")})(?=\\.)`, "gm");
  return (source) => source.replace(use, (text, name) => (name ? `global::${name}` : text));
}

/** In C# a file's name means nothing, so one that some file system cannot hold is simply changed. */
function pathChooser(): (path: string) => string {
  const taken = new Set<string>();
  const fit = (stem: string): string => (isDeviceName(stem) ? `${stem}_` : shortenName(stem, STEM_LIMIT));
  const folders = new Map<string, string>();
  const unique = (wanted: string, ending: string): string => {
    let stem = wanted;
    while (taken.has((stem + ending).toLowerCase())) stem += "_";
    taken.add((stem + ending).toLowerCase());
    return stem + ending;
  };
  const place = (path: string, ending: string): string => {
    const slash = path.lastIndexOf("/");
    if (slash < 0) return path + ending;
    const parent = path.slice(0, slash);
    const folder = folders.get(parent) ?? place(parent, "");
    folders.set(parent, folder);
    return unique(`${folder}/${fit(path.slice(slash + 1))}`, ending);
  };
  return (path) => place(path.slice(0, -".cs".length), ".cs");
}

export const CSHARP: Dialect = {
  target: "dotnet",
  renames: cSharpRenames,
  packages: (_, root) => ({ targets: { dotnet: { namespace: root, packageId: root } } }),
  mender: (plan, root) => {
    const qualify = qualifier(hiddenNamespaces(plan, root));
    const choosePath = pathChooser();
    return (file) => {
      if (!file.path.endsWith(".cs")) return file;
      return { ...editText(file, (source) => qualify(keepCommentsText(source))), path: choosePath(file.path) };
    };
  },
};
