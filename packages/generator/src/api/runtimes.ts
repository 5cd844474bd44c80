import type { CdkRuntime, TypeRef } from "../plan/types";
import runtimes from "./runtimes.json";
import type { ApiParameter, ApiType } from "./types";

// What generated types inherit. The runtimes' packages need not be installed, so a test derives this from them.

/** Each is a list of names with spaces between them. */
export interface InheritedMembers {
  readonly properties: string;
  readonly settable: string;
  readonly methods: string;
  /** Static methods from `x: any` to a boolean. The runtimes' base classes have no other static members. */
  readonly typeTests: string;
}

export interface RuntimeApi {
  /** The properties of the structs that configs extend. */
  readonly structs: Readonly<Record<string, readonly ApiParameter[]>>;
  /** The structs that those properties name. */
  readonly structNames: readonly string[];
  readonly classes: Readonly<Record<string, InheritedMembers>>;
}

export const RUNTIME_APIS = runtimes as unknown as Readonly<Record<CdkRuntime, RuntimeApi>>;

export function baseNameOf(type: ApiType): string | undefined {
  return type.base?.kind === "runtime" ? type.base.name : undefined;
}

export function inheritedProperties(type: ApiType, runtime: CdkRuntime): readonly ApiParameter[] {
  return RUNTIME_APIS[runtime].structs[baseNameOf(type) ?? ""] ?? [];
}

/** Gives a test for whether a reference names a struct, and not a class or interface. */
export function structTest(types: readonly ApiType[], runtime: CdkRuntime): (type: TypeRef) => boolean {
  const local = new Set(types.filter(({ kind }) => kind === "struct").map(({ name }) => name));
  const { structNames } = RUNTIME_APIS[runtime];
  return (type) =>
    type.kind === "local" ? local.has(type.name) : type.kind === "runtime" && structNames.includes(type.name);
}
