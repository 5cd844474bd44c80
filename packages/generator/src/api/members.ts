import type { TypeRef } from "../plan/types";
import type { ApiMethod, ApiParameter, ApiProperty, Behaviour, Docs, Modifier } from "./types";

export function property(
  name: string,
  type: TypeRef,
  optional: boolean,
  writeType: TypeRef | undefined,
  behaviour: Behaviour,
  docs: Docs | undefined = undefined,
  modifier: Modifier = "none",
): ApiProperty {
  return { kind: "property", name, type, optional, writeType, modifier, docs, behaviour };
}

export function method(
  name: string,
  parameters: readonly ApiParameter[],
  returns: TypeRef | undefined,
  behaviour: Behaviour,
  docs: Docs | undefined = undefined,
  modifier: Modifier = "none",
): ApiMethod {
  return { kind: "method", name, parameters, returns, modifier, docs, behaviour };
}

export function parameter(name: string, type: TypeRef, optional: boolean = false): ApiParameter {
  return { name, type, optional };
}
