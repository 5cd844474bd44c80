import type { Measurement } from "./measure";

export interface SuiteContext {
  /** An absolute path. */
  readonly schemaFile: string;
  /** How often to repeat what takes seconds. What takes minutes runs once. */
  readonly runs: number;
  /** Prints one comparison. The ratios are of `baseline` to `ours`. */
  readonly report: (task: string, ours: Measurement, baselineName: string, baseline: Measurement) => void;
}

export type Suite = (context: SuiteContext) => Promise<void>;
