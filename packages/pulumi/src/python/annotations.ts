// In each function, `from` qualifies the names of classes. An annotation that has one is quoted, so it loads nothing.
import type { NestedType, Primitive } from "../plan/model";
import type { Member } from "./members";
import { argsClass, outputClass } from "./names";

const PRIMITIVES: Readonly<Record<Primitive, string>> = {
  string: "_builtins.str",
  number: "_builtins.float",
  boolean: "_builtins.bool",
  any: "_typing.Any",
};

type Spelling<Of> = (of: Of) => string;

const asItIs: Spelling<string> = (type) => type;
const asInput: Spelling<string> = (type) => (type === PRIMITIVES.any ? type : `pulumi.Input[${type}]`);

function argsOrDict(from: string): Spelling<NestedType> {
  return (type) => `${from}${argsClass(type)} | ${from}${argsClass(type)}Dict`;
}

function annotation(
  { property, child }: Member,
  isOptional: boolean,
  className: Spelling<NestedType>,
  item: Spelling<string>,
  whole: Spelling<string> = item,
): string {
  const value = property.wrappers.reduceRight(
    (inner, wrapper) =>
      wrapper === "array" ? `_typing.Sequence[${item(inner)}]` : `_typing.Mapping[_builtins.str, ${item(inner)}]`,
    child ? className(child) : PRIMITIVES[property.leaf as Primitive],
  );
  const type = whole(isOptional && value !== PRIMITIVES.any ? `${value} | None` : value);
  return child ? `"${type}"` : type;
}

/** What a caller may pass. */
export function acceptedType(member: Member, isOptional: boolean, from: string): string {
  return annotation(member, isOptional, argsOrDict(from), asInput);
}

/** The runtime reads a getter's type to rename a dict's keys, and gives up on a union with the typed dict. */
export function storedType(member: Member, isOptional: boolean, from: string): string {
  return annotation(member, isOptional, (type) => from + argsClass(type), asInput);
}

/** What a caller may pass where Outputs are of no use. */
export function plainType(member: Member, from: string): string {
  return annotation(member, true, argsOrDict(from), asItIs);
}

export function outputType(member: Member, from: string, whole: Spelling<string> = asItIs): string {
  return annotation(member, !member.property.present, (type) => from + outputClass(type), asItIs, whole);
}
