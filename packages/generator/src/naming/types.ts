import { shortenName } from "@gen-bindings/output";
import { jsiiTypeName } from "./casing";

export const REFERENCE_SUFFIX = "OutputReference";

const LIKE_A_CLASS = /(?:OutputReference|List|Map)$/;

/** The type names of one module. */
export class TypeNames {
  private readonly limit: number;
  private readonly taken = new Set<string>();
  /** Names with a suffix can only clash with a stem that ends like one, so they are not spelt out until one comes. */
  private deferred: [stem: string, suffixes: readonly string[]][] | undefined = [];

  constructor(limit: number) {
    this.limit = limit;
  }

  /** Takes a name that is free, alone and with each suffix. */
  claim(wanted: string, suffixes: readonly string[] = []): string {
    let stem = shortenName(wanted, this.limit - REFERENCE_SUFFIX.length);
    if (this.deferred && LIKE_A_CLASS.test(stem.slice(-REFERENCE_SUFFIX.length))) {
      for (const [earlier, its] of this.deferred) this.takeWith(earlier, its);
      this.deferred = undefined;
    }
    while (this.taken.has(jsiiTypeName(stem)) || (!this.deferred && this.hasAny(stem, suffixes))) stem += "A";
    this.taken.add(jsiiTypeName(stem));
    if (this.deferred) this.deferred.push([stem, suffixes]);
    else this.takeWith(stem, suffixes);
    return stem;
  }

  private hasAny(stem: string, suffixes: readonly string[]): boolean {
    return suffixes.some((suffix) => this.taken.has(stem + suffix));
  }

  private takeWith(stem: string, suffixes: readonly string[]): void {
    for (const suffix of suffixes) this.taken.add(stem + suffix);
  }
}
