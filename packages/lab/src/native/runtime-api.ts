import { join } from "node:path";
import type { CdkRuntime, InheritedMembers, RuntimeApi, TypeRef } from "@gen-bindings/generator";
import * as spec from "@jsii/spec";
import { LAB_MODULES } from "../places";

const BASE_CLASSES = `ComplexList ComplexMap ComplexObject MapList TerraformDataSource TerraformElement
  TerraformEphemeralResource TerraformProvider TerraformResource`.split(/\s+/);
const BASE_STRUCTS = ["TerraformEphemeralMetaArguments", "TerraformMetaArguments"];

type Types = Readonly<Record<string, spec.Type>>;
type Holder = spec.ClassType | spec.InterfaceType;

/** What packages/generator/src/api/runtimes.json must hold, read from the installed assemblies. */
export function deriveRuntimeApi(runtime: CdkRuntime): RuntimeApi {
  const types: Types = Object.assign(
    {},
    ...[runtime, "constructs"].map((name) => spec.loadAssemblyFromPath(join(LAB_MODULES, name), false).types),
  );
  const describe = <T>(names: readonly string[], each: (type: Holder) => T): Record<string, T> =>
    Object.fromEntries(
      names.flatMap((name) => {
        const type = types[`${runtime}.${name}`];
        return type ? [[name, each(type as Holder)]] : [];
      }),
    );
  const structNames = new Set<string>();
  const reference = (type: spec.TypeReference): TypeRef => {
    if (spec.isPrimitiveTypeReference(type)) return { kind: type.primitive as "string" };
    if (spec.isUnionTypeReference(type)) return { kind: "union", options: type.union.types.map(reference) };
    if (spec.isCollectionTypeReference(type))
      return { kind: type.collection.kind === "map" ? "map" : "list", element: reference(type.collection.elementtype) };
    const named = types[(type as spec.NamedTypeReference).fqn] as spec.InterfaceType;
    if (named.datatype) structNames.add(named.name);
    return { kind: "runtime", name: named.name };
  };
  const structs = describe(BASE_STRUCTS, (struct) =>
    lineage(struct, types)
      .flatMap((type) => type.properties ?? [])
      .map(({ name, type, optional = false }) => ({ name, type: reference(type), optional })),
  );
  const classes = describe(BASE_CLASSES, (type) => inheritedMembers(lineage(type, types)));
  return { structs, structNames: [...structNames].sort(), classes };
}

function lineage(type: Holder, types: Types): Holder[] {
  const parents = [...("base" in type && type.base ? [type.base] : []), ...(type.interfaces ?? [])];
  return [type, ...parents.flatMap((fqn) => lineage(types[fqn] as Holder, types))];
}

function inheritedMembers(holders: readonly Holder[]): InheritedMembers {
  const properties = holders.flatMap((type) => type.properties ?? []);
  const methods = holders.flatMap((type) => type.methods ?? []);
  const names = (members: readonly { name: string }[]): string =>
    [...new Set(members.map(({ name }) => name))].sort().join(" ");
  const isTypeTest = ({ parameters = [], returns }: spec.Method): boolean =>
    JSON.stringify([parameters.map(({ name, type }) => [name, type]), returns?.type]) ===
    '[[["x",{"primitive":"any"}]],{"primitive":"boolean"}]';
  const statics = methods.filter((method) => method.static);
  const others = [...properties.filter((property) => property.static), ...statics.filter((one) => !isTypeTest(one))];
  if (others.length > 0) throw new Error(`The Go printer cannot pass on these static members: ${names(others)}`);
  return {
    properties: names(properties),
    settable: names(properties.filter((property) => !property.immutable)),
    methods: names(methods.filter((method) => !method.static)),
    typeTests: names(statics),
  };
}
