import type { Layout, NestedType, Owner } from "./plan/model";

/** What one owner's type modules hold. */
export interface TypeGroup {
  readonly declared: readonly NestedType[];
  /** Each is another name for its stand-in. */
  readonly aliases: readonly NestedType[];
  /** Types that it refers to and another owner declares. */
  readonly borrowed: ReadonlyMap<NestedType, Owner>;
}

// Up to here each type keeps a class of its own, with its own name in messages.
const MOST_TYPES_WITHOUT_ALIASES = 200;

/** Decides where each nested type is declared. A huge resource repeats a few shapes thousands of times: those become aliases. */
export class Declarations {
  private readonly standIns = new Map<NestedType, NestedType>();
  private readonly homes = new Map<NestedType, Owner>();

  constructor(owners: readonly Owner[]) {
    for (const owner of owners) {
      if (owner.types.length > MOST_TYPES_WITHOUT_ALIASES) this.fold(owner.types);
      for (const type of owner.types) this.homes.set(type, owner);
    }
  }

  /** The type whose declaration serves for this one. */
  standIn(type: NestedType): NestedType {
    return this.standIns.get(type) ?? type;
  }

  /** An owner's types in one direction. */
  group(owner: Owner, direction: "isInput" | "isOutput"): TypeGroup {
    const own = owner.types.filter((type) => type[direction]);
    const declared = own.filter((type) => !this.standIns.has(type));
    const borrowed = new Map<NestedType, Owner>();
    for (const child of [owner, ...declared].flatMap((body) => body.children)) {
      const home = child?.[direction] && this.homes.get(child);
      if (home && home !== owner) borrowed.set(this.standIn(child), home);
    }
    return { declared, aliases: own.filter((type) => this.standIns.has(type)), borrowed };
  }

  private fold(types: readonly NestedType[]): void {
    const inputs = new Map<Layout, NestedType>();
    const outputsOnly = new Map<Layout, NestedType>();
    for (const type of types.toSorted((a, b) => a.className.length - b.className.length)) {
      const firsts = type.isInput ? inputs : outputsOnly;
      const first = firsts.get(type.layout);
      if (first) this.standIns.set(type, first);
      else firsts.set(type.layout, type);
    }
  }
}
