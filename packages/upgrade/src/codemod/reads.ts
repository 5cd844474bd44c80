import { ts } from "ts-morph";
import { type Reference, usesOfLocal } from "../project/references";
import { accessOf, assignedTo, callOf, dressed, isPresenceTest, mayBeAbsent, presentParts } from "../project/syntax";
import type { Job, Reshape, Treatment } from "./job";
import { typeName } from "./names";
import type { ValueMender } from "./values";

type Reshaping = Treatment & { readonly reshape: Reshape };

/** Mends the places that name a field whose shape changes, so that they give and get what they did before. */
export class AccessMender {
  private readonly job: Job;
  private readonly values: ValueMender;
  private readonly accesses: [ts.Node, Reshaping][] = [];
  private readonly reads: [ts.Node, Reshaping][] = [];

  constructor(job: Job, values: ValueMender) {
    this.job = job;
    this.values = values;
  }

  add({ name }: Reference, treatment: Treatment): void {
    if (!treatment.reshape) return;
    const reshaping = treatment as Reshaping;
    const { parent } = name;
    if (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent))
      this.accesses.push([parent, reshaping]);
    else if (ts.isBindingElement(parent)) this.addVariable(parent, reshaping);
    else if (ts.isLiteralTypeNode(parent)) this.mendType(parent.parent, reshaping);
  }

  /** This comes before the reads, some of which it finds to need no change. */
  mendWrites(): void {
    for (const [access, treatment] of this.accesses) {
      const { role } = treatment.reshape;
      const next = accessOf(access);
      const isInput = role === "reference" && next?.name.text === "internalValue";
      const node = isInput ? next : access;
      const value = role === "put" ? callOf(node)?.arguments[0] : assignedTo(node);
      if (value && !ts.isSpreadElement(value)) this.values.mend(value, treatment);
      else if (role === "put") this.job.leave(node, treatment, "This method is not called with one plain argument.");
      else
        this.reads.push([
          node,
          isInput ? { ...treatment, reshape: { ...treatment.reshape, role: "input" } } : treatment,
        ]);
    }
  }

  mendReads(): void {
    const { job } = this;
    for (const [node, treatment] of this.reads) {
      if (job.passedOn.has(node) || isPresenceTest(node)) continue;
      const { kind, role } = treatment.reshape;
      const next = accessOf(node);
      const type = job.checker.getTypeAtLocation(node);
      // A member that the old type lacks is in code for the new one.
      if (next && !job.checker.getNonNullableType(type).getProperty(next.name.text)) continue;
      if (ts.isExportSpecifier(node.parent) || ts.findAncestor(node, ts.isTypeQueryNode))
        job.leave(node, treatment, "");
      else if (kind === "unwrap") this.dropIndex(node, treatment);
      else if (role === "reference")
        job.edits.wrap(node, "read", "", mayBeAbsent(type) && !ts.isOptionalChain(node) ? "?.get(0)" : ".get(0)");
      else if (!isReadAsList(node)) this.takeFirst(node, type, treatment);
    }
  }

  /** A variable from a pattern changes along with its field, and each of its uses is a read. */
  private addVariable(element: ts.BindingElement, treatment: Reshaping): void {
    const isExported = ts.getCombinedModifierFlags(element) & ts.ModifierFlags.Export;
    if (!ts.isIdentifier(element.name) || isExported) {
      this.job.leave(
        element,
        treatment,
        isExported ? "This variable is exported." : "This pattern takes the value apart.",
      );
      return;
    }
    this.job.followers.set(element, treatment);
    if (element.initializer) this.values.mend(element.initializer, treatment);
    for (const use of usesOfLocal(this.job.checker, element.name)) this.accesses.push([use, treatment]);
  }

  private mendType(node: ts.Node, treatment: Reshaping): void {
    const { kind, role } = treatment.reshape;
    if (ts.isTypeReferenceNode(node.parent) && node.parent.typeName.getText() === "Extract") return;
    if (kind === "unwrap" || role === "reference" || role === "put") {
      this.job.leave(node, treatment, "This type changes with the field.");
      return;
    }
    const isOptional = mayBeAbsent(this.job.checker.getTypeAtLocation(node));
    this.job.edits.wrap(
      node,
      "read",
      `${isOptional ? "(" : ""}Extract<`,
      `, unknown[]>[number]${isOptional ? " | undefined)" : ""}`,
    );
  }

  private dropIndex(node: ts.Node, treatment: Reshaping): void {
    const next = accessOf(node);
    const call = next?.name.text === "get" ? callOf(next) : undefined;
    if (!next || call?.arguments[0]?.getText() !== "0") {
      this.job.leave(node, treatment, "This is read as a list.");
      return;
    }
    const dot = next.getChildAt(1).getStart();
    const gap = node.getSourceFile().text.slice(next.expression.end, dot);
    this.job.edits.splice(node.getSourceFile(), gap.trim() === "" ? next.expression.end : dot, call.end, "");
  }

  private takeFirst(node: ts.Node, type: ts.Type, treatment: Reshaping): void {
    const { job } = this;
    const isOptional = this.values.canBeAbsent(type);
    const index = isOptional ? "?.[0]" : job.program.options.noUncheckedIndexedAccess ? "[0]!" : "[0]";
    // The field's new type admits a token for the whole list, which a program for the old bindings cannot have given.
    const isBindingsType = presentParts(type).some(({ symbol }) => job.program.symbolsOf(symbol).length > 0);
    if (!isBindingsType) {
      job.edits.wrap(node, "read", "", index);
      return;
    }
    const cast = ` as ${typeName(job, node, treatment.reshape)}[]${isOptional ? " | undefined" : ""})`;
    job.edits.wrap(node, "read", continuesLine(node) ? ";(" : "(", cast + index);
  }
}

function isReadAsList(expression: ts.Node): boolean {
  const node = dressed(expression);
  const { parent } = node;
  if (ts.isElementAccessExpression(parent)) return ts.isNumericLiteral(parent.argumentExpression);
  return ts.isAsExpression(parent) && parent.type.getText().includes("[]");
}

/** Whether a parenthesis before `node` would call the statement before it, which has no semicolon. */
function continuesLine(node: ts.Node): boolean {
  const statement = ts.findAncestor(node, ts.isExpressionStatement);
  if (statement?.getStart() !== node.getStart() || !("statements" in statement.parent)) return false;
  return !/[;{]/.test(node.getSourceFile().text.charAt(statement.pos - 1));
}
