import { ts } from "ts-morph";
import { identifiersNamed, type Reference, usesOfLocal } from "../project/references";
import type { Job, Treatment } from "./job";

function replaceText({ edits }: Job, name: Reference["name"], text: string): void {
  if (ts.isIdentifier(name)) edits.replace(name, text);
  else edits.splice(name.getSourceFile(), name.getStart() + 1, name.end - 1, text);
}

export function renameKey(job: Job, key: ts.PropertyName, treatment: Treatment): void {
  const to = treatment.rename as string;
  if (ts.isShorthandPropertyAssignment(key.parent)) job.edits.spellOut(key, to);
  else if (ts.isIdentifier(key) || ts.isStringLiteralLike(key)) replaceText(job, key, to);
  else job.leave(key, treatment, "This key is computed.");
}

/** Follows a renamed member or type, or a module that moved. The names that the user's files export stay. */
export function renameReference(job: Job, { name, symbol }: Reference, treatment: Treatment): void {
  const { rename, move } = treatment;
  const { parent } = name;
  if (symbol.valueDeclaration && ts.isSourceFile(symbol.valueDeclaration)) {
    if (!move) return;
    const steps = name.text.split("/");
    const at = steps.lastIndexOf(move.from);
    if (at < 0) job.leave(name, treatment, "This import goes through an alias.");
    else replaceText(job, name, steps.with(at, move.to).join("/"));
  } else if (rename === undefined) {
    return;
  } else if (ts.isBindingElement(parent) && !parent.propertyName) {
    job.edits.wrap(name, "key", `${rename}: `, "");
  } else if (ts.isImportSpecifier(parent) && !parent.propertyName && isFree(parent, rename)) {
    job.edits.replace(name, rename);
    for (const use of usesOfLocal(job.checker, parent.name)) renameInPlace(job, use, rename);
  } else {
    renameInPlace(job, name, rename);
  }
}

function isFree(node: ts.Node, name: string): boolean {
  return identifiersNamed(node.getSourceFile(), name).length === 0;
}

function renameInPlace(job: Job, name: Reference["name"], to: string): void {
  const { parent } = name;
  const needsAlias = (ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent)) && !parent.propertyName;
  replaceText(job, name, needsAlias ? `${to} as ${name.text}` : to);
}

/** How a file can name a struct of the new bindings. It gains an import if it has one from that module. */
export function typeName(job: Job, at: ts.Node, { symbol, item }: NonNullable<Treatment["reshape"]>): string {
  const { checker, program } = job;
  const file = at.getSourceFile();
  const [namespace = ""] = symbol.split(".");
  for (const { moduleSpecifier, importClause } of file.statements.filter(ts.isImportDeclaration)) {
    const bindings = importClause?.namedBindings;
    const module = checker.getSymbolAtLocation(moduleSpecifier);
    if (!bindings || !module) continue;
    if (program.symbolsOf(module)[0] !== namespace) {
      const isIndex = program.symbolsOf(checker.tryGetMemberInModuleExports(namespace, module))[0] === namespace;
      if (isIndex && ts.isNamespaceImport(bindings)) return `${bindings.name.text}.${namespace}.${item.name}`;
      const named = isIndex && ts.isNamedImports(bindings) ? importOf(bindings, namespace) : undefined;
      if (named) return `${named.name.text}.${item.name}`;
      continue;
    }
    if (ts.isNamespaceImport(bindings)) return `${bindings.name.text}.${item.name}`;
    const known = importOf(bindings, item.name);
    const last = bindings.elements.at(-1);
    if (known) return known.name.text;
    if (!last || !isFree(file, item.name)) continue;
    job.edits.wrap(last, "key", "", `, ${importClause.isTypeOnly ? "" : "type "}${item.name}`);
    return item.name;
  }
  return `import(${JSON.stringify(program.overlay.specifier(file, item.folder))}).${item.name}`;
}

function importOf({ elements }: ts.NamedImports, exported: string): ts.ImportSpecifier | undefined {
  return elements.find((element) => (element.propertyName ?? element.name).text === exported);
}
