import { BOOLEAN, NUMBER, runtimeType, STRING } from "../plan/type-refs";
import type {
  CdkRuntime,
  CollectionPlan,
  FieldPlan,
  FunctionsModule,
  ModulePlan,
  ReferenceForm,
  StructPlan,
} from "../plan/types";
import { aliasDocs, describe, note } from "./docs";
import { configStruct, elementClass } from "./element";
import { addFieldMembers, structProperties } from "./fields";
import { method, parameter, property } from "./members";
import type { ApiClass, ApiMember, ApiParameter, ApiStruct, ApiType, Behaviour } from "./types";

const PLACE = [
  parameter("terraformResource", runtimeType("IInterpolatingParent")),
  parameter("terraformAttribute", STRING),
];
const REFERENCE_PARAMETERS: Readonly<Record<ReferenceForm, readonly ApiParameter[]>> = {
  single: PLACE,
  only: PLACE,
  indexed: [...PLACE, parameter("complexObjectIndex", NUMBER), parameter("complexObjectIsFromSet", BOOLEAN)],
  keyed: [...PLACE, parameter("complexObjectKey", STRING)],
};
const LIST_PARAMETERS = [...PLACE, parameter("wrapsSet", BOOLEAN)];
const BY_INDEX = [parameter("index", NUMBER)];
const BY_KEY = [parameter("key", STRING)];
const NO_FIELDS: readonly FieldPlan[] = [];
const COMPLEX_OBJECT = runtimeType("ComplexObject");
const INTERNAL_VALUE: Behaviour = { kind: "internalValue" };

/**
 * All types of a module. They are made on request, since a large provider has half a million members.
 * @param spellsFields If false, the members that stem from `fields` are left to `structProperties` and `addFieldMembers`.
 */
export function declarationsOf(module: ModulePlan, runtime: CdkRuntime, spellsFields: boolean = true): ApiType[] {
  if (module.kind === "functions") return [functionsClass(module)];
  const fieldsOf = (struct: StructPlan): readonly FieldPlan[] => (spellsFields ? struct.fields : NO_FIELDS);
  const own = fieldsOf(module.config);
  const types: ApiType[] = [configStruct(module, own, runtime), elementClass(module, own, runtime)];
  const { identity, link } = module;
  if (identity) types.push(structType(identity.struct, fieldsOf(identity.struct), link));
  for (const struct of module.structs) {
    types.push(structType(struct, fieldsOf(struct), link));
    if (struct.reference) types.push(referenceClass(struct, fieldsOf(struct), struct.reference));
  }
  for (const collection of module.collections) types.push(collectionClass(collection));
  return types;
}

function structType(plan: StructPlan, fields: readonly FieldPlan[], page: string | undefined): ApiStruct {
  const properties = structProperties(fields, page);
  return { kind: "struct", name: plan.name, alias: plan.alias, base: undefined, properties, docs: undefined, plan };
}

function referenceClass(
  struct: StructPlan,
  fields: readonly FieldPlan[],
  { name, form }: NonNullable<StructPlan["reference"]>,
): ApiClass {
  const members: ApiMember[] = [property("internalValue", struct.valueType, true, struct.valueType, INTERNAL_VALUE)];
  addFieldMembers(members, fields, true);
  const parameters = REFERENCE_PARAMETERS[form];
  return {
    kind: "class",
    name,
    alias: undefined,
    base: COMPLEX_OBJECT,
    parameters,
    members,
    docs: undefined,
    role: { kind: "reference", struct },
  };
}

function collectionClass(collection: CollectionPlan): ApiClass {
  const { name, base, accessor, itemType, valueType } = collection;
  const isMap = base === "ComplexMap";
  const members: ApiMember[] = [method(accessor, isMap ? BY_KEY : BY_INDEX, itemType, { kind: "item", collection })];
  if (valueType) members.push(property("internalValue", valueType, true, valueType, INTERNAL_VALUE));
  const parameters = isMap ? PLACE : LIST_PARAMETERS;
  return {
    kind: "class",
    name,
    alias: undefined,
    base: runtimeType(base),
    parameters,
    members,
    docs: undefined,
    role: { kind: "collection", collection },
  };
}

function functionsClass(module: FunctionsModule): ApiClass {
  const members = module.functions.flatMap((planned) => {
    const { name, alias, returns, source } = planned;
    const parameters = planned.parameters.map(({ name, type, optional, source }) => ({
      name,
      type,
      optional,
      description: source.description,
    }));
    const behaviour: Behaviour = { kind: "invoke", function: planned };
    const own = method(
      name,
      parameters,
      returns,
      behaviour,
      describe(source, module.link && `${module.link}/functions/${source.name}`),
    );
    return alias === undefined
      ? [own]
      : [own, method(alias, parameters, returns, behaviour, aliasDocs(name), "scriptOnly")];
  });
  return {
    kind: "class",
    name: module.className,
    alias: undefined,
    base: undefined,
    parameters: [parameter("providerLocalName", STRING)],
    members,
    docs: { ...note("The functions that the provider defines."), link: module.link },
    role: { kind: "functions" },
  };
}
