import type { SourcePlace } from "../findings";

/** A place that `migrate` leaves to the user. */
export interface ManualStep extends SourcePlace {
  /** The path of the finding, or null for an error that only the compiler found. */
  readonly path: string | null;
  readonly advice: string;
}

export interface Rewrite {
  /** An absolute path. */
  readonly fileName: string;
  readonly before: string;
  readonly after: string;
}

export interface Migration {
  readonly rewrites: readonly Rewrite[];
  /** The same steps, at their places before and after the rewrites. */
  readonly manual: { readonly before: readonly ManualStep[]; readonly after: readonly ManualStep[] };
}
