import { ts } from "ts-morph";
import type { UserProgram } from "./program";

/** A place that names a member, an export or a module. */
export interface Reference {
  readonly name: ts.Identifier | ts.StringLiteralLike;
  readonly symbol: ts.Symbol;
}

/** Everything that the program names after a dot, in brackets, in a pattern or in an import. */
export function findReferences(program: UserProgram): Reference[] {
  const references: Reference[] = [];
  program.walk((name) => {
    if (!ts.isIdentifier(name) && !ts.isStringLiteralLike(name)) return;
    const symbol = referent(program.checker, name);
    if (symbol) references.push({ name, symbol });
  });
  return references;
}

function referent(checker: ts.TypeChecker, name: Reference["name"]): ts.Symbol | undefined {
  const { parent } = name;
  const memberOf = (owner: ts.Node): ts.Symbol | undefined =>
    checker.getNonNullableType(checker.getTypeAtLocation(owner)).getProperty(name.text);
  if (ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent)) {
    const isLocalExport = ts.isExportSpecifier(parent) && !parent.parent.parent.moduleSpecifier;
    const local =
      isLocalExport || (parent.propertyName ?? parent.name) !== name
        ? undefined
        : checker.getSymbolAtLocation(parent.name);
    return local && checker.getImmediateAliasedSymbol(local);
  }
  if (ts.isBindingElement(parent)) {
    const isKey =
      ts.isObjectBindingPattern(parent.parent) &&
      !parent.dotDotDotToken &&
      (parent.propertyName ?? parent.name) === name;
    return isKey ? memberOf(parent.parent) : undefined;
  }
  if (ts.isPropertyAccessExpression(parent))
    return parent.name === name ? checker.getSymbolAtLocation(name) : undefined;
  if (ts.isQualifiedName(parent)) return parent.right === name ? checker.getSymbolAtLocation(name) : undefined;
  if (ts.isImportTypeNode(parent)) return checker.getSymbolAtLocation(name);
  if (ts.isIdentifier(name)) return undefined;
  if (ts.isElementAccessExpression(parent)) return memberOf(parent.expression);
  if (ts.isLiteralTypeNode(parent) && ts.isIndexedAccessTypeNode(parent.parent))
    return memberOf(parent.parent.objectType);
  const symbol = checker.getSymbolAtLocation(name);
  return symbol?.valueDeclaration && ts.isSourceFile(symbol.valueDeclaration) ? symbol : undefined;
}

/** The other places in its file that name a variable or an import. */
export function usesOfLocal(checker: ts.TypeChecker, declared: ts.Identifier): ts.Identifier[] {
  const symbol = checker.getSymbolAtLocation(declared);
  const symbolAt = (name: ts.Identifier): ts.Symbol | undefined => {
    if (ts.isShorthandPropertyAssignment(name.parent)) return checker.getShorthandAssignmentValueSymbol(name.parent);
    if (!ts.isExportSpecifier(name.parent)) return checker.getSymbolAtLocation(name);
    return (name.parent.propertyName ?? name) === name
      ? checker.getExportSpecifierLocalTargetSymbol(name.parent)
      : undefined;
  };
  return identifiersNamed(declared.getSourceFile(), declared.text).filter(
    (name) => name !== declared && symbolAt(name) === symbol,
  );
}

export function identifiersNamed(file: ts.SourceFile, text: string): ts.Identifier[] {
  const found: ts.Identifier[] = [];
  const search = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && node.text === text) found.push(node);
    ts.forEachChild(node, search);
  };
  search(file);
  return found;
}
