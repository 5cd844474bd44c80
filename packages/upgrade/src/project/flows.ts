import { ts } from "ts-morph";
import type { UserProgram } from "./program";
import { isErrorType, isFallback, isUntyped, presentParts } from "./syntax";

// Where objects go. The compiler remembers which declaration each property of an inferred type came from, through
// variables, spreads, calls and imports. So comparing an expression's type with the type that its place expects tells
// which of the user's properties end up as which fields of the bindings.

/** A property of the value at `site` becomes a property of the type that is expected there. */
export interface Flow {
  readonly site: ts.Expression;
  /** Whether the property is of the value itself, and not of an object inside it. */
  readonly isDirect: boolean;
  readonly from: ts.Symbol;
  /** Undefined where the value goes to code that may look at any property, such as `JSON.stringify`. */
  readonly to: ts.Symbol | undefined;
}

/** An object of the user's, or a value of type `any`, is given where a type of object is expected. */
export interface Gift {
  readonly site: ts.Expression;
  readonly given: ts.Type;
  readonly expected: ts.Type;
}

export interface Flows {
  readonly flows: Flow[];
  readonly gifts: Gift[];
}

const DEPTH_LIMIT = 16;

/** @param names Only properties of these names are recorded. */
export function traceFlows(program: UserProgram, names: ReadonlySet<string>): Flows {
  const tracer = new Tracer(program, names);
  const { checker } = program;
  program.walk((node) => {
    if (isSite(node)) {
      const expected = checker.getContextualType(node);
      if (expected) tracer.trace(node, expected);
      const constraint = constraintOn(checker, node);
      if (constraint) tracer.trace(node, constraint);
    }
    // The compiler keeps one of several alike types, and forgets where the others came from.
    const alternatives = alternativesOf(node);
    const whole = alternatives.length > 1 ? mergedType(checker, node) : undefined;
    if (whole) for (const alternative of alternatives) tracer.trace(alternative, whole);
  });
  return tracer;
}

function isSite(node: ts.Node): node is ts.Expression {
  if (!node.parent || ts.isSpreadAssignment(node.parent)) return false;
  if (ts.isIdentifier(node))
    return ts.isShorthandPropertyAssignment(node.parent) || (node.parent as ts.NamedDeclaration).name !== node;
  return [
    ts.isObjectLiteralExpression,
    ts.isArrayLiteralExpression,
    ts.isPropertyAccessExpression,
    ts.isElementAccessExpression,
    ts.isCallExpression,
    ts.isNewExpression,
    ts.isAwaitExpression,
    ts.isAssertionExpression,
    ts.isSatisfiesExpression,
  ].some((is) => is(node));
}

/** What a generic function demands of an argument. The type that the call expects is then the argument's own. */
function constraintOn(checker: ts.TypeChecker, argument: ts.Expression): ts.Type | undefined {
  const call = argument.parent;
  if (!ts.isCallExpression(call) && !ts.isNewExpression(call)) return undefined;
  const parameter =
    checker.getResolvedSignature(call)?.declaration?.parameters[call.arguments?.indexOf(argument) ?? -1];
  const type = parameter && checker.getTypeAtLocation(parameter);
  const constraint = type?.isTypeParameter() ? checker.getBaseConstraintOfType(type) : undefined;
  return constraint?.getProperties().length ? constraint : undefined;
}

function alternativesOf(node: ts.Node): readonly ts.Expression[] {
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (isFallback(node)) return [node.left, node.right];
  if (!ts.isFunctionLike(node) || node.type) return [];
  const returned: ts.Expression[] = [];
  const search = (inner: ts.Node): void => {
    if (ts.isReturnStatement(inner) && inner.expression) returned.push(inner.expression);
    else if (!ts.isFunctionLike(inner)) ts.forEachChild(inner, search);
  };
  ts.forEachChild(node, search);
  return returned;
}

function mergedType(checker: ts.TypeChecker, node: ts.Node): ts.Type | undefined {
  if (ts.isFunctionLike(node)) {
    const returns = checker.getSignatureFromDeclaration(node)?.getReturnType();
    return returns && checker.getAwaitedType(returns);
  }
  const type = checker.getTypeAtLocation(node);
  return ts.isArrayLiteralExpression(node) ? type.getNumberIndexType() : type;
}

class Tracer implements Flows {
  readonly flows: Flow[] = [];
  readonly gifts: Gift[] = [];
  private readonly program: UserProgram;
  private readonly checker: ts.TypeChecker;
  private readonly names: ReadonlySet<string>;
  private readonly seen = new Map<ts.Type, Set<ts.Type>>();

  constructor(program: UserProgram, names: ReadonlySet<string>) {
    this.program = program;
    this.checker = program.checker;
    this.names = names;
  }

  trace(site: ts.Expression, expected: ts.Type): void {
    this.seen.clear();
    this.relate(site, this.checker.getTypeAtLocation(site), expected, 0);
  }

  private relate(site: ts.Expression, given: ts.Type, expected: ts.Type, depth: number): void {
    const partners = this.seen.get(given) ?? new Set();
    if (depth > DEPTH_LIMIT || partners.has(expected) || isErrorType(expected)) return;
    this.seen.set(given, partners.add(expected));
    for (const part of presentParts(this.checker.getBaseConstraintOfType(given) ?? given)) {
      for (const target of presentParts(expected)) if (part !== target) this.relateParts(site, part, target, depth);
    }
  }

  private relateParts(site: ts.Expression, given: ts.Type, expected: ts.Type, depth: number): void {
    const { checker, program } = this;
    if (isUntyped(given)) {
      if (depth === 0 && !isErrorType(given))
        this.gifts.push({ site, given, expected: this.itemOf(expected) ?? expected });
      return;
    }
    if (!(given.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return;
    const [item, expectedItem] = [this.itemOf(given), this.itemOf(expected)];
    // A list can meet one object in code that is already written for the new bindings.
    if (item || expectedItem) {
      this.relate(site, item ?? given, expectedItem ?? expected, depth + 1);
      return;
    }
    if (
      !isUntyped(expected) &&
      !(expected.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection | ts.TypeFlags.NonPrimitive))
    )
      return;
    if (expected.getProperty("resolve") && expected.getProperty("creationStack")) return;
    const [signature] = given.getCallSignatures();
    const [expectedSignature] = expected.getCallSignatures();
    if (signature && expectedSignature) {
      this.relate(site, signature.getReturnType(), expectedSignature.getReturnType(), depth + 1);
      return;
    }

    this.gifts.push({ site, given, expected });
    const anyMember = isUntyped(expected) ? expected : expected.getStringIndexType();
    const entries = given.getStringIndexType();
    if (entries && anyMember) this.relate(site, entries, anyMember, depth + 1);
    const seesAll = anyMember !== undefined || expected.getProperties().length === 0;
    const isInstance = ((given.symbol?.flags ?? 0) & ts.SymbolFlags.Class) !== 0;
    for (const from of given.getProperties()) {
      const to = expected.getProperty(from.name);
      if (to === from || (!to && (!seesAll || isInstance))) continue;
      if (this.names.has(from.name)) this.flows.push({ site, isDirect: depth === 0, from, to });
      // What is inside a field of the bindings changes with them.
      if (from.declarations?.length && !from.declarations.some((declaration) => program.isOwn(declaration))) continue;
      const inner = to ? checker.getTypeOfSymbol(to) : (anyMember ?? checker.getUnknownType());
      this.relate(site, checker.getTypeOfSymbol(from), inner, depth + 1);
    }
  }

  private itemOf(type: ts.Type): ts.Type | undefined {
    return !isUntyped(type) && this.checker.isArrayLikeType(type) ? type.getNumberIndexType() : undefined;
  }
}
