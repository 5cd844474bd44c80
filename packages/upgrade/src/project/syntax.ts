import { ts } from "ts-morph";

const { SyntaxKind: Kind, TypeFlags } = ts;

/** The expression inside any parentheses and `!`. */
export function bare(node: ts.Expression): ts.Expression {
  return ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) ? bare(node.expression) : node;
}

/** The expression with the parentheses and `!` around it. */
export function dressed(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node.parent) || ts.isNonNullExpression(node.parent) ? dressed(node.parent) : node;
}

export function isBinary(node: ts.Node, ...operators: ts.SyntaxKind[]): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind);
}

export function isFallback(node: ts.Node): node is ts.BinaryExpression {
  return isBinary(node, Kind.QuestionQuestionToken, Kind.BarBarToken);
}

/** What is assigned to `target`, if it is the left of an assignment. */
export function assignedTo(target: ts.Node): ts.Expression | undefined {
  const node = dressed(target);
  const { parent } = node;
  const assigns = isBinary(parent, Kind.EqualsToken, Kind.QuestionQuestionEqualsToken, Kind.BarBarEqualsToken);
  return assigns && parent.left === node ? parent.right : undefined;
}

/** Whether the program asks only if there is a value. */
export function isPresenceTest(expression: ts.Node): boolean {
  const node = dressed(expression);
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isDeleteExpression(parent)) return true;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === Kind.ExclamationToken;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  if (!ts.isBinaryExpression(parent)) return false;
  const operator = parent.operatorToken.kind;
  if (operator === Kind.AmpersandAmpersandToken) return parent.left === node || isPresenceTest(parent);
  if (operator === Kind.BarBarToken) return isPresenceTest(parent);
  const compares = operator >= Kind.EqualsEqualsToken && operator <= Kind.ExclamationEqualsEqualsToken;
  return compares && [parent.left, parent.right].some((side) => /^(?:undefined|null)$/.test(side.getText()));
}

/** The access of a member of `object`, if that is what follows it. */
export function accessOf(object: ts.Node): ts.PropertyAccessExpression | undefined {
  const node = dressed(object);
  return ts.isPropertyAccessExpression(node.parent) && node.parent.expression === node ? node.parent : undefined;
}

export function callOf(callee: ts.Node): ts.CallExpression | undefined {
  const node = dressed(callee);
  return ts.isCallExpression(node.parent) && node.parent.expression === node ? node.parent : undefined;
}

export type LiteralProperty = ts.PropertyAssignment | ts.ShorthandPropertyAssignment;

export function isLiteralProperty(node: ts.Node): node is LiteralProperty {
  return ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);
}

export function partsOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

const ABSENT = TypeFlags.Undefined | TypeFlags.Null | TypeFlags.Void | TypeFlags.Never;

/** The members of a union that stand for a value. */
export function presentParts(type: ts.Type): ts.Type[] {
  return partsOf(type).filter((part) => !(part.flags & ABSENT));
}

export function mayBeAbsent(type: ts.Type): boolean {
  return partsOf(type).some((part) => part.flags & ABSENT);
}

export function isUntyped(type: ts.Type): boolean {
  return (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) !== 0;
}

/** The `any` of code that does not compile against the old bindings, as code for the new ones may not. */
export function isErrorType(type: ts.Type): boolean {
  return (type as { intrinsicName?: string }).intrinsicName === "error";
}
