import { ts } from "ts-morph";
import type { Change } from "../compare/changes";
import type { Finding } from "../findings";
import { type Flows, type Gift, traceFlows } from "./flows";
import { byPlace, placeAt, type UserProgram } from "./program";
import { findReferences, type Reference, usesOfLocal } from "./references";
import { assignedTo, isUntyped, mayBeAbsent } from "./syntax";

/** How a program uses the old bindings. */
export interface Survey extends Flows {
  readonly program: UserProgram;
  readonly references: readonly Reference[];
}

export function surveyProgram(program: UserProgram, changes: readonly Change[]): Survey {
  const symbols = changes.flatMap(({ symbols }) => symbols);
  const { flows, gifts } = traceFlows(
    program,
    new Set(symbols.map((symbol) => symbol.slice(symbol.lastIndexOf(".") + 1))),
  );
  return { program, flows, gifts, references: findReferences(program) };
}

export function markUses(survey: Survey, changes: readonly Change[]): Finding[] {
  const usesOf = useFinder(survey);
  return changes.map((change) => {
    const uses = usesOf(change).map((node) => placeAt(node.getSourceFile(), node.getStart()));
    return { ...change.finding, uses: uses.sort(byPlace) };
  });
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  list.push(value);
}

/** Gives the nodes at which the program touches a change. */
export function useFinder({ program, references, flows, gifts }: Survey): (change: Change) => ts.Node[] {
  const { checker } = program;
  const named = new Map<string, ts.Node[]>();
  const typesByModule = new Map<string, ts.Node[]>();
  const set = new Map<string, ts.Node[]>();
  const given = new Map<string, Pick<Gift, "site" | "given">[]>();
  for (const { name, symbol } of references) {
    for (const key of program.symbolsOf(symbol)) {
      const locals = ts.isImportSpecifier(name.parent) ? usesOfLocal(checker, name.parent.name) : [];
      const [namespace = "", ...rest] = key.split(".");
      for (const node of [name, ...locals]) append(named, key, node);
      if (rest.length === 1)
        for (const node of locals.length > 0 ? locals : [name]) append(typesByModule, namespace, node);
    }
  }
  for (const { site, from, to } of flows) {
    const origins = (from.declarations ?? []).filter((declaration) => program.isOwn(declaration));
    for (const key of program.symbolsOf(to)) {
      for (const origin of origins) append(set, key, ts.isObjectLiteralExpression(origin.parent) ? origin : site);
    }
  }
  for (const gift of gifts) {
    for (const type of [gift.expected, ...(gift.expected.getBaseTypes() ?? [])]) {
      if (!isUntyped(gift.given)) for (const key of program.symbolsOf(type.symbol)) append(given, key, gift);
    }
  }
  program.walk((node) => {
    const isConstruction =
      ts.isNewExpression(node) || (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword);
    const config =
      isConstruction && node.arguments?.length === 2 ? checker.getResolvedSignature(node)?.parameters[2] : undefined;
    const keys = config ? program.symbolsOf(checker.getNonNullableType(checker.getTypeOfSymbol(config)).symbol) : [];
    for (const key of keys) append(given, key, { site: node as ts.Expression, given: checker.getVoidType() });
  });

  const omissions = ({ struct, property }: Change["needs"][number]): ts.Node[] =>
    (given.get(struct) ?? []).flatMap(({ site, given: type }) => {
      const own = type.getProperty(property);
      // A spread of the struct itself passes the duty on to whoever makes that.
      const inherits = type
        .getProperties()
        .some((other) => program.symbolsOf(other).some((key) => key.startsWith(`${struct}.`)));
      if (inherits || (own && !mayBeAbsent(checker.getTypeOfSymbol(own)))) return [];
      const literal = type.symbol?.valueDeclaration;
      return [literal && ts.isObjectLiteralExpression(literal) ? literal : site];
    });
  return ({ finding, symbols, reads, writes, needs }) => [
    ...new Set([
      ...symbols.flatMap((symbol) => [...(named.get(symbol) ?? []), ...(set.get(symbol) ?? [])]),
      ...(finding.rule === "element-removed" ? symbols.flatMap((symbol) => typesByModule.get(symbol) ?? []) : []),
      ...reads.flatMap((symbol) => named.get(symbol) ?? []),
      ...writes.flatMap((symbol) => named.get(symbol) ?? []).filter((name) => assignedTo(name.parent)),
      ...needs.flatMap(omissions),
    ]),
  ];
}
