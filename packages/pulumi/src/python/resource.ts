import type { Owner } from "../plan/model";
import { isInput, isRequired, isText, type PropertyTest } from "../plan/properties";
import { acceptedType, outputType, storedType } from "./annotations";
import { classDocstring, getter, inputClass, parameterDocs } from "./classes";
import type { Member } from "./members";
import { type Context, ownerHead } from "./modules";
import { docstring, joined, literal } from "./text";
import { keyTables, withWireKeys } from "./wire-keys";

const NAME = "        resource_name: _builtins.str,\n";
const OPTIONS = "        opts: pulumi.ResourceOptions | None = None,\n";

function where(members: readonly Member[], test: PropertyTest): Member[] {
  return members.filter((member) => test(member.property));
}

function keyword(member: Member): string {
  return `        ${member.parameter}: ${acceptedType(member, true, "_inputs.")} = None,\n`;
}

function entry({ name, property }: Member, value: string): string {
  return `            "${name}": ${property.secret && value !== "None" ? `_utilities.secret(${value})` : value},\n`;
}

function inlineDict(members: readonly Member[], value: (member: Member) => string): string {
  return `{${members.map((member) => `"${member.name}": ${value(member)}`).join(", ")}}`;
}

function outputProperty(member: Member): string {
  return getter(
    member,
    outputType(member, "_outputs.", (type) => `pulumi.Output[${type}]`),
  );
}

/** What differs between a resource's constructor and the provider's. */
interface Construction {
  /** The first argument of the base class. */
  readonly type: string;
  readonly value: (member: Member) => string;
  /** The branch for a resource that is read and not made. */
  readonly whenRead: string;
}

function constructors(argsClass: string, members: readonly Member[], { type, value, whenRead }: Construction): string {
  const inputs = where(members, isInput);
  const keywords = joined(inputs, keyword);
  const required = where(members, isRequired);
  const renamed = inputs.filter((member) => member.parameter !== member.name);
  const parameters = renamed.length > 0 ? `, ${inlineDict(renamed, (member) => `"${member.parameter}"`)}` : "";
  const secrets = where(members, (property) => property.secret).map((member) => literal(member.property.name));
  const check = `            _utilities.require(opts, ${inlineDict(required, (member) => member.parameter)})\n`;
  return `    @_typing.overload
    def __init__(
        __self__,
${NAME}${OPTIONS}${keywords}        __props__: None = None,
    ) -> None:
${docstring("        ", parameterDocs(inputs, "parameter"))}        ...

    @_typing.overload
    def __init__(
        __self__,
${NAME}        args: ${required.length > 0 ? argsClass : `${argsClass} | None = None`},
${OPTIONS}    ) -> None: ...

    def __init__(__self__, resource_name: _builtins.str, *args: _typing.Any, **kwargs: _typing.Any) -> None:
        args, kwargs = _utilities.spread_args(${argsClass}, args, kwargs${parameters})
        __self__._internal_init(resource_name, *args, **kwargs)

    def _internal_init(
        __self__,
${NAME}${OPTIONS}${keywords}        __props__: _typing.Any = None,
    ) -> None:
        opts = _utilities.resource_options(opts${secrets.length > 0 ? `, [${secrets.join(", ")}]` : ""})
        if opts.id is None:
${required.length > 0 ? check : ""}            __props__ = _utilities.fill(${argsClass}, {
${joined(members, (member) => `    ${entry(member, value(member))}`)}            })
${whenRead}        super().__init__(${literal(type)}, resource_name, __props__, opts, package_ref=_utilities.package_for(opts))
`;
}

function classHead(name: string, base: string, { token, layout }: Owner): string {
  return `\n\n@pulumi.type_token(${literal(token)})\nclass ${name}(pulumi.${base}):\n${classDocstring(layout)}`;
}

function stateClass(name: string, members: readonly Member[]): string {
  const field = (member: Member): string => {
    const marker = `pulumi.property(${literal(member.property.name)}, default=None)`;
    return `    ${member.name}: ${storedType(member, true, "_inputs.")} = ${marker}\n`;
  };
  return `\n\n@pulumi.input_type\nclass ${name}:\n${joined(members, field) || "    pass\n"}`;
}

function getMethod(resource: string, state: string, members: readonly Member[]): string {
  return `
    @staticmethod
    def get(
${NAME}        id: pulumi.Input[_builtins.str],
${OPTIONS}${joined(members, keyword)}    ) -> "${resource}":
        """Reads the existing resource that has this ID. The other arguments are state that helps to find it."""
        opts = pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(id=id))
        __props__: _typing.Any = _utilities.fill(${state}, {
${joined(members, (member) => entry(member, member.parameter))}        })
        return ${resource}(resource_name, opts=opts, __props__=__props__)
`;
}

export function resourceModule(owner: Owner, context: Context): string {
  const { module, resource, args } = context.names.resource(owner);
  const members = context.members.of(owner, "resource");
  const state = `_${resource}State`;
  return [
    ownerHead(owner, module, [args, resource]),
    inputClass(args, where(members, isInput), "_inputs."),
    stateClass(state, members),
    classHead(resource, "CustomResource", owner),
    constructors(args, members, {
      type: owner.token,
      value: (member) => (isInput(member.property) ? member.parameter : "None"),
      whenRead: `        elif __props__ is None:\n            __props__ = _utilities.blank_state(${state})\n`,
    }),
    getMethod(resource, state, members),
    joined(members, outputProperty),
  ].join("");
}

export function providerModule(owner: Owner, packageName: string, context: Context): string {
  const { module, resource, args } = context.names.resource(owner);
  const members = where(context.members.of(owner, "provider"), isInput);
  return [
    ownerHead(owner, module, [args, resource]),
    keyTables(members, context.members),
    inputClass(args, members, "_inputs."),
    classHead(resource, "ProviderResource", owner),
    constructors(args, members, {
      type: packageName,
      value: (member) => (isText(member.property) ? member.parameter : `_utilities.json_text(${withWireKeys(member)})`),
      whenRead: "",
    }),
    joined(where(members, isText), outputProperty),
  ].join("");
}
