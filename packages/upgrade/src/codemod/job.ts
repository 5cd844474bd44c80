import type { ts } from "ts-morph";
import type { Change, Mend } from "../compare/changes";
import type { Finding } from "../findings";
import type { UserProgram } from "../project/program";
import { Edits } from "./edits";

export type Reshape = Extract<Mend, { kind: "wrap" | "unwrap" }>;

/** All that happens to one symbol of the old bindings. */
export interface Treatment {
  readonly finding: Finding;
  readonly reshape?: Reshape;
  readonly rename?: string;
  readonly move?: { readonly from: string; readonly to: string };
  /** Its old name is another's new one, or the reverse, so code does not show whether it is mended. */
  readonly isAmbiguous?: boolean;
}

export interface Leftover {
  readonly node: ts.Node;
  readonly finding: Finding;
  readonly advice: string;
}

export function areAlike(a: Treatment | undefined, b: Treatment | undefined): boolean {
  return a?.reshape?.kind === b?.reshape?.kind && a?.rename === b?.rename;
}

/** One run of the codemod: what is to be done, the edits so far, and what is left to the user. */
export class Job {
  readonly program: UserProgram;
  readonly checker: ts.TypeChecker;
  readonly edits = new Edits();
  readonly leftovers: Leftover[] = [];
  /** The user's own properties and variables that change along with a field. */
  readonly followers = new Map<ts.Node, Treatment>();
  /** Reads whose value goes straight into a field that changes in the same way. */
  readonly passedOn = new Set<ts.Node>();
  private readonly treatments = new Map<string, Treatment>();

  constructor(program: UserProgram, changes: readonly Change[]) {
    this.program = program;
    this.checker = program.checker;
    const { treatments } = this;
    for (const { finding, mends } of changes) {
      for (const mend of mends) {
        const part =
          mend.kind === "rename" ? { rename: mend.to } : mend.kind === "move" ? { move: mend } : { reshape: mend };
        treatments.set(mend.symbol, { finding, ...treatments.get(mend.symbol), ...part });
      }
    }
    for (const [symbol, treatment] of treatments) {
      const successor = treatment.rename && symbol.replace(/[^.]+$/, () => treatment.rename as string);
      const other = successor && treatments.get(successor);
      if (other)
        treatments.set(symbol, { ...treatment, isAmbiguous: true }).set(successor, { ...other, isAmbiguous: true });
    }
  }

  treatmentOf(declaration: ts.Node): Treatment | undefined {
    return this.followers.get(declaration) ?? this.treatments.get(this.program.symbolOf(declaration) ?? "");
  }

  /**
   * What happens to a symbol that `node` names. One that stands for several declarations, as a property of a union
   * does, is left to the user unless they all change alike.
   */
  treatmentAt(node: ts.Node, symbol: ts.Symbol | undefined): Treatment | undefined {
    const all = symbol?.declarations?.map((declaration) => this.treatmentOf(declaration)) ?? [];
    const treatment = all.find(Boolean);
    if (!treatment) return undefined;
    if (treatment.isAmbiguous)
      this.leave(node, treatment, "Another part has taken this name or given it up. Check which one is meant.");
    else if (all.every((other) => areAlike(other, treatment))) return treatment;
    else this.leave(node, treatment, "This can be one of several types, and they do not all change. Tell them apart.");
    return undefined;
  }

  leave(node: ts.Node, { finding }: Pick<Treatment, "finding">, reason: string): void {
    this.leftovers.push({ node, finding, advice: `${reason} ${finding.remedy}`.trim() });
  }
}
