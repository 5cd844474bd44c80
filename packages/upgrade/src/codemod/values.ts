import { ts } from "ts-morph";
import { bare, isBinary, isErrorType, isFallback, isUntyped, mayBeAbsent, presentParts } from "../project/syntax";
import type { Job, Treatment } from "./job";

const UNTYPED = "This value has no type, so it may or may not be a list.";

/** Turns the values that are given to a field into its new shape. */
export class ValueMender {
  private readonly job: Job;
  private readonly getterNames = new Set<string>();

  constructor(job: Job) {
    this.job = job;
    job.program.walk((node) => {
      if (ts.isGetAccessor(node)) this.getterNames.add(node.name.getText().replace(/^["']|["']$/g, ""));
    });
  }

  mend(value: ts.Expression, treatment: Treatment): void {
    const { job } = this;
    const kind = treatment.reshape?.kind;
    const inner = bare(value);
    if (!kind) return;
    if (this.changesAlike(inner, treatment)) {
      job.passedOn.add(inner);
    } else if (ts.isConditionalExpression(inner)) {
      for (const branch of [inner.whenTrue, inner.whenFalse]) this.mend(branch, treatment);
    } else if (isBinary(inner, ts.SyntaxKind.AmpersandAmpersandToken)) {
      this.mend(inner.right, treatment);
    } else if (isFallback(inner) && (kind === "unwrap" || this.holdsAlike(inner, treatment))) {
      for (const side of [inner.left, inner.right]) this.mend(side, treatment);
    } else {
      const type = job.checker.getTypeAtLocation(value);
      if (isErrorType(type) || !this.hasOldShape(type, treatment)) return;
      if (isUntyped(type)) job.leave(value, treatment, UNTYPED);
      else if (kind === "unwrap") this.unwrap(inner, treatment);
      else if (presentParts(type).some((part) => this.isList(part)))
        job.leave(value, treatment, "This is a list only at times.");
      else if (presentParts(type).some(isToken))
        job.leave(value, treatment, "This can be a token, which must now stand for a list.");
      else this.wrap(value);
    }
  }

  /** False for a value that is absent, or that has the new shape already. */
  hasOldShape(type: ts.Type, { reshape }: Treatment): boolean {
    const parts = presentParts(type);
    if (reshape?.kind === "unwrap") return parts.some((part) => isUntyped(part) || this.isList(part) || isToken(part));
    return parts.some((part) => !this.isList(part) && !(isToken(part) && parts.some((other) => this.isList(other))));
  }

  /** Whether reading it has no effect, so that it can be read again: a variable, or a data property of one. */
  isPlain(node: ts.Expression): boolean {
    if (ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword) return true;
    if (ts.isNonNullExpression(node)) return this.isPlain(node.expression);
    if (!ts.isPropertyAccessExpression(node)) return false;
    return this.isData(node.name.text, this.job.checker.getSymbolAtLocation(node)) && this.isPlain(node.expression);
  }

  /** A getter anywhere in the program may be what implements an interface's property. */
  isData(name: string, symbol: ts.Symbol | undefined): boolean {
    return !this.getterNames.has(name) && !((symbol?.flags ?? 0) & ts.SymbolFlags.Accessor);
  }

  canBeAbsent(type: ts.Type): boolean {
    const { strict, strictNullChecks = strict } = this.job.program.options;
    return !strictNullChecks || mayBeAbsent(type);
  }

  private isList(type: ts.Type): boolean {
    return !isUntyped(type) && this.job.checker.isArrayLikeType(type);
  }

  private symbolAt(node: ts.Expression): ts.Symbol | undefined {
    const { checker } = this.job;
    if (ts.isShorthandPropertyAssignment(node.parent)) return checker.getShorthandAssignmentValueSymbol(node.parent);
    return checker.getSymbolAtLocation(ts.isElementAccessExpression(node) ? node.argumentExpression : node);
  }

  private changesAlike(node: ts.Expression, { reshape }: Treatment): boolean {
    const declarations = this.symbolAt(node)?.declarations ?? [];
    const isAlike = (declaration: ts.Node): boolean => {
      const other = this.job.treatmentOf(declaration)?.reshape;
      return other?.kind === reshape?.kind && (other?.role !== "reference" || other.kind === "unwrap");
    };
    return declarations.length > 0 && declarations.every(isAlike);
  }

  private holdsAlike(node: ts.Expression, treatment: Treatment): boolean {
    if (isFallback(node)) return [node.left, node.right].some((side) => this.holdsAlike(bare(side), treatment));
    return this.changesAlike(node, treatment);
  }

  private wrap(value: ts.Expression): void {
    const { edits } = this.job;
    // Under `as const`, brackets would make a read-only list, which the bindings do not take.
    if (this.isPresent(value) && isUnderConst(value)) edits.wrap(value, "value", "Array.of(", ")");
    else if (this.isPresent(value)) edits.wrap(value, "value", "[", "]");
    else if (!this.isPlain(value) || this.isMendedRead(value))
      edits.wrap(value, "value", "((value) => value && [value])(", ")");
    else if (isFallback(value.parent)) edits.wrap(value, "value", "(", ` && [${value.getText()}])`);
    else edits.wrap(value, "value", "", ` && [${value.getText()}]`);
  }

  /** Its text is about to change, so it cannot be copied. */
  isMendedRead(node: ts.Expression): boolean {
    const changes = this.symbolAt(node)?.declarations?.some((declaration) => this.job.treatmentOf(declaration));
    return (
      changes ||
      ((ts.isPropertyAccessExpression(node) || ts.isNonNullExpression(node)) && this.isMendedRead(node.expression))
    );
  }

  /** The type alone does not tell: `!`, a cast and a look-up by key all hide `undefined`. */
  private isPresent(node: ts.Expression, depth: number = 0): boolean {
    if (ts.isObjectLiteralExpression(node) || ts.isNewExpression(node)) return true;
    if (isFallback(node)) return this.isPresent(node.right, depth);
    if (
      ts.isParenthesizedExpression(node) ||
      ts.isAssertionExpression(node) ||
      ts.isSatisfiesExpression(node) ||
      ts.isNonNullExpression(node)
    )
      return this.isPresent(node.expression, depth);
    if (ts.isElementAccessExpression(node)) return false;
    const declaration = this.symbolAt(node)?.valueDeclaration;
    if (ts.isPropertyAccessExpression(node) && (!declaration || ts.isIndexSignatureDeclaration(declaration)))
      return false;
    const isConstant =
      declaration && ts.isVariableDeclaration(declaration) && ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
    if (
      isConstant &&
      declaration.initializer &&
      depth < 8 &&
      !mayBeAbsent(this.job.checker.getTypeAtLocation(declaration.name))
    )
      return this.isPresent(declaration.initializer, depth + 1);
    return !this.canBeAbsent(this.job.checker.getTypeAtLocation(node));
  }

  private unwrap(list: ts.Expression, treatment: Treatment): void {
    const { edits } = this.job;
    const items = ts.isArrayLiteralExpression(list) ? list.elements : undefined;
    const [item] = items ?? [];
    if (!items || items.length > 1 || (item && ts.isSpreadElement(item))) {
      this.job.leave(
        list,
        treatment,
        items ? "This list may hold more than one object." : "It is not known how many objects this holds.",
      );
      return;
    }
    const file = list.getSourceFile();
    const [start, end] = [list.getStart(), list.end];
    const withoutBrackets = (from: number, to: number): string => {
      const gap = file.text.slice(from, to).replace(/^\[|\]$/g, "");
      return /^[\s,]*$/.test(gap) ? "" : gap.replace(/^((?:\s|\/\*[\s\S]*?\*\/|\/\/.*\n)*),/, "$1");
    };
    if (!item) {
      edits.splice(file, start, end, `undefined${withoutBrackets(start, end)}`);
      return;
    }
    const lead = withoutBrackets(start, item.getStart());
    edits.splice(file, start, item.getStart(), lead);
    edits.splice(file, item.end, end, withoutBrackets(item.end, end));
    if (lead === "" && !item.getText().includes("`"))
      this.outdent(item, indentAt(file, item.getStart()) - indentAt(file, start));
  }

  private outdent(node: ts.Node, width: number): void {
    if (width <= 0) return;
    for (const { index } of node.getText().matchAll(new RegExp(`(?<=[^\\\\\\r]\\r?\\n)[ \\t]{${width}}`, "g"))) {
      this.job.edits.splice(node.getSourceFile(), node.getStart() + index, node.getStart() + index + width, "");
    }
  }
}

/** A reference to one object is a token too, but has the object's fields. */
function isToken(type: ts.Type): boolean {
  return type.getProperty("creationStack") !== undefined && type.getProperty("complexObjectIsFromSet") === undefined;
}

function isUnderConst({ parent }: ts.Node): boolean {
  if (ts.isAssertionExpression(parent)) return ts.isConstTypeReference(parent.type);
  const passesOn = [
    ts.isObjectLiteralElement,
    ts.isObjectLiteralExpression,
    ts.isArrayLiteralExpression,
    ts.isParenthesizedExpression,
  ];
  return passesOn.some((is) => is(parent)) && isUnderConst(parent);
}

function indentAt({ text }: ts.SourceFile, offset: number): number {
  return text.slice(text.lastIndexOf("\n", offset) + 1, offset + 1).search(/\S/);
}
