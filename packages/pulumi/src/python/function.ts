import type { Owner } from "../plan/model";
import { isInput } from "../plan/properties";
import { acceptedType, plainType } from "./annotations";
import { parameterDocs, resultClass } from "./classes";
import type { Member } from "./members";
import { type Context, ownerHead } from "./modules";
import { docstring, joined, layoutDoc, literal } from "./text";
import { keyTables, withWireKeys } from "./wire-keys";

/** A data source, in its plain and its `_output` form. */
export function functionModule(owner: Owner, context: Context): string {
  const { module, plain, output, result, awaitable } = context.names.function(owner);
  const members = context.members.of(owner, "function");
  const inputs = members.filter((member) => isInput(member.property));
  const parameters = (type: (member: Member) => string): string =>
    joined(inputs, (member) => `    ${member.parameter}: ${type(member)} = None,\n`);
  const doc = docstring("    ", `${layoutDoc(owner.layout)}\n\n${parameterDocs(inputs, "parameter")}`.trim());
  const args = joined(inputs, (member) => `        ${literal(member.property.name)}: ${withWireKeys(member)},\n`);
  const call = (resultType: string): string => `${literal(owner.token)}, {\n${args}    }, opts, ${resultType}`;
  const head = ownerHead(owner, module, [result, awaitable, plain, output]) + keyTables(inputs, context.members);
  return `${head}${resultClass(result, members)}

class ${awaitable}(${result}):
    def __await__(self) -> _typing.Generator[None, None, ${result}]:
        yield from ()
        return _utilities.fill(${result}, self.__dict__)


def ${plain}(
${parameters((member) => plainType(member, "_inputs."))}    opts: pulumi.InvokeOptions | None = None,
) -> ${awaitable}:
${doc}    __result__ = _utilities.invoke(${call(result)})
    return _utilities.fill(${awaitable}, __result__.__dict__)


def ${output}(
${parameters((member) => acceptedType(member, true, "_inputs."))}    opts: pulumi.InvokeOptions | pulumi.InvokeOutputOptions | None = None,
) -> pulumi.Output[${result}]:
${doc}    return _utilities.invoke_output(${call(result)})
`;
}
