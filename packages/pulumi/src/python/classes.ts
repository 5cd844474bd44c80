import { deprecationOf } from "../documentation";
import type { Layout } from "../plan/model";
import { acceptedType, outputType, storedType } from "./annotations";
import type { Member } from "./members";
import { docstring, joined, layoutDoc, literal } from "./text";

const DICT_METHODS = new Set("clear copy fromkeys get items keys pop popitem setdefault update values".split(" "));

const isOptionalInput = (member: Member): boolean => member.property.input !== "required";
const isOptionalOutput = (member: Member): boolean => !member.property.present;

/** The `:param` lines of a docstring. */
export function parameterDocs(members: readonly Member[], key: "name" | "parameter"): string {
  return members
    .filter((member) => member.doc)
    .map((member) => `:param ${member[key]}: ${member.doc}`)
    .join("\n");
}

export function classDocstring(layout: Layout): string {
  const doc = docstring("    ", layoutDoc(layout));
  return doc && `${doc}\n`;
}

export function getter({ property, name, doc }: Member, type: string, comment: string = ""): string {
  const deprecation = deprecationOf(property);
  const wireName = name === property.name ? "" : `(name=${literal(property.name)})`;
  return `
    @_builtins.property${comment}
    @pulumi.getter${wireName}${deprecation ? `\n    @pulumi.deprecated(${literal(deprecation)})` : ""}
    def ${name}(self) -> ${type}:${comment}
${docstring("        ", doc)}        return pulumi.get(self, "${name}")
`;
}

function initializer(
  members: readonly Member[],
  isOptional: (member: Member) => boolean,
  type: (member: Member) => string,
): string {
  if (members.length === 0) return "    def __init__(__self__) -> None:\n        pass\n";
  const ordered = [...members.filter((member) => !isOptional(member)), ...members.filter(isOptional)];
  const parameter = (member: Member): string =>
    `        ${member.name}: ${type(member)}${isOptional(member) ? " = None" : ""},\n`;
  const store = (member: Member): string => {
    const guard = isOptional(member) ? `        if ${member.name} is not None:\n    ` : "";
    return `${guard}        pulumi.set(__self__, "${member.name}", ${member.name})\n`;
  };
  return `    def __init__(
        __self__,
        *,
${joined(ordered, parameter)}    ) -> None:
${docstring("        ", parameterDocs(ordered, "name"))}${joined(ordered, store)}`;
}

export function inputClass(name: string, members: readonly Member[], from: string): string {
  const accessors = (member: Member): string => {
    const type = storedType(member, isOptionalInput(member), from);
    return `${getter(member, type)}
    @${member.name}.setter
    def ${member.name}(self, value: ${type}) -> None:
        pulumi.set(self, "${member.name}", value)
`;
  };
  const init = initializer(members, isOptionalInput, (member) => acceptedType(member, isOptionalInput(member), from));
  return `\n\n@pulumi.input_type\nclass ${name}:\n${init}${joined(members, accessors)}`;
}

export function typedDict(name: string, members: readonly Member[]): string {
  const key = (member: Member): string => {
    const type = acceptedType(member, isOptionalInput(member), "");
    const marked = isOptionalInput(member) ? `_NotRequired[${type}]` : type;
    return `    ${member.name}: ${marked}\n${docstring("    ", member.doc)}`;
  };
  return `\n\nclass ${name}(_TypedDict):\n${joined(members, key) || "    pass\n"}`;
}

/** People index an output with the name on the wire, which it does not have. */
function keyWarning(name: string, members: readonly Member[]): string {
  const has = (key: string): boolean => members.some((member) => member.name === key);
  const renamed = members.filter((member) => member.name !== member.property.name && !has(member.property.name));
  if (renamed.length === 0) return "";
  const suggestions = renamed.map((member) => `${literal(member.property.name)}: "${member.name}"`).join(", ");
  const get = `    def get(self, key: _builtins.str, default: _typing.Any = None) -> _typing.Any:
        self.__key_warning(key)
        return super().get(key, default)

`;
  return `    @staticmethod
    def __key_warning(key: _builtins.str) -> None:
        _utilities.warn_of_key("${name}", key, {${suggestions}})

    def __getitem__(self, key: _builtins.str) -> _typing.Any:
        self.__key_warning(key)
        return super().__getitem__(key)

${has("get") ? "" : get}`;
}

export function outputDictClass(name: string, layout: Layout, members: readonly Member[]): string {
  const type = (member: Member): string => outputType(member, "");
  const property = (member: Member): string =>
    getter(member, type(member), DICT_METHODS.has(member.name) ? "  # type: ignore[override, unused-ignore]" : "");
  return [
    `\n\n@pulumi.output_type\nclass ${name}(dict[str, _typing.Any]):\n`,
    classDocstring(layout),
    keyWarning(name, members),
    initializer(members, isOptionalOutput, type),
    joined(members, property),
  ].join("");
}

export function resultClass(name: string, members: readonly Member[]): string {
  const type = (member: Member): string => outputType(member, "_outputs.");
  const properties = joined(members, (member) => getter(member, type(member)));
  return `\n\n@pulumi.output_type\nclass ${name}:\n${initializer(members, isOptionalOutput, type)}${properties}`;
}
