import { PROVIDER_ALIAS } from "../plan/fields";
import type { FieldPlan, Helpers } from "../plan/types";
import { aliasDocs, inputDocs, referenceDocs } from "./docs";
import { method, parameter, property } from "./members";
import type { ApiMember, ApiParameter, ApiProperty, Behaviour, Docs, Modifier } from "./types";

const DATA: Behaviour = { kind: "data" };
const NO_PARAMETERS: readonly ApiParameter[] = [];

/** A field with two names can be given by either, so neither is required. */
export function isRequired(field: FieldPlan): boolean {
  return field.required && field.alias === undefined;
}

export function structProperties(fields: readonly FieldPlan[], page: string | undefined): ApiProperty[] {
  const properties: ApiProperty[] = [];
  for (const field of fields) {
    if (!field.settable) continue;
    const { name, alias, inputType, source } = field;
    const docs = inputDocs(source, source === PROVIDER_ALIAS ? undefined : page);
    properties.push(property(name, inputType, !isRequired(field), undefined, DATA, docs));
    if (alias) properties.push(property(alias.name, inputType, true, undefined, DATA, aliasDocs(name), "scriptOnly"));
  }
  return properties;
}

/** Adds each field's accessors and helpers to a class. */
export function addFieldMembers(members: ApiMember[], fields: readonly FieldPlan[], referable: boolean): void {
  for (const field of fields) {
    const { name, alias, source } = field;
    const docs = referable ? referenceDocs(source) : inputDocs(source, undefined);
    addMembers(members, field, name, field, referable, docs, source === PROVIDER_ALIAS ? "override" : "none");
    if (alias?.helpers) addMembers(members, field, alias.name, alias.helpers, referable, aliasDocs(name), "scriptOnly");
  }
}

function addMembers(
  members: ApiMember[],
  field: FieldPlan,
  name: string,
  { put, reset, input }: Helpers,
  referable: boolean,
  docs: Docs | undefined,
  modifier: Modifier,
): void {
  const { inputType } = field;
  // jsii wants a setter to have its getter's type, which for a dynamic value is narrower than the input's.
  const writeType = field.settable && put === undefined ? field.outputType : undefined;
  const reads: Behaviour = { kind: referable ? "reference" : "input", field };
  members.push(property(name, field.outputType, !referable, writeType, reads, docs, modifier));
  const helper = modifier === "override" ? "none" : modifier;
  if (put)
    members.push(method(put, [parameter("value", inputType)], undefined, { kind: "put", field }, undefined, helper));
  if (reset) members.push(method(reset, NO_PARAMETERS, undefined, { kind: "reset", field }, undefined, helper));
  if (input) {
    // jsii takes `getInput` for a Java getter.
    const visibility = name === "get" ? "scriptOnly" : helper;
    const heldType = field.hasView && field.layers.length === 0 ? (field.struct?.valueType ?? inputType) : inputType;
    members.push(property(input, heldType, true, undefined, { kind: "input", field }, undefined, visibility));
  }
}
