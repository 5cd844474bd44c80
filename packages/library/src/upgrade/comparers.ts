import { GenBindingsError, type Provider } from "@gen-bindings/schema";
import type { Finding } from "@gen-bindings/upgrade";
import type { Runtime } from "../targets/types";
import type { Settings } from "./sides";

/** One version of the bindings. */
export interface Version extends Settings {
  readonly provider: Provider;
}

export interface CompareRequest {
  readonly old: Version;
  readonly new: Version;
  /** `--only`. It narrows both versions, on top of their own `only`. */
  readonly only: readonly string[];
  /** The tsconfig of a program whose uses are to be marked. */
  readonly project: string | undefined;
  readonly onWarning: (message: string) => void;
}

/** Plans both versions for a runtime and compares the plans. `finding` of the upgrade package makes the results. */
export type Comparer = (request: CompareRequest) => readonly Finding[] | Promise<readonly Finding[]>;

const loadCdk = async (): Promise<Comparer> => (await import("./cdk")).compareCdk;

const COMPARERS: Partial<Record<Runtime, () => Promise<Comparer>>> = {
  cdktf: loadCdk,
  cdktn: loadCdk,
  pulumi: async () => (await import("./pulumi")).comparePulumi,
};

export async function loadComparer(old: Runtime, next: Runtime): Promise<Comparer> {
  const load = COMPARERS[next];
  if (load && load === COMPARERS[old]) return load();
  throw new GenBindingsError(
    "usage",
    old === next
      ? `Bindings for ${next} cannot be compared.`
      : `Bindings for ${old} and for ${next} cannot be compared.`,
    `Give two sides for one runtime among: ${Object.keys(COMPARERS).join(", ")}.`,
  );
}
