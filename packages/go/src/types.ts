import {
  type ApiClass,
  type ApiMember,
  type ApiMethod,
  type ApiParameter,
  type ApiProperty,
  type ApiStruct,
  type ApiType,
  baseNameOf,
  type CdkRuntime,
  goClassMemberNames,
  goConstructorName,
  goMemberName,
  goParameterName,
  goSetterName,
  goTypeName,
  inheritedProperties,
  RUNTIME_APIS,
} from "@gen-bindings/generator";
import { declarationComment, memberComment, stringLiteral } from "./syntax";
import type { TypeNames } from "./type-names";

// In generated bodies `_rt` is the support package, `_j` the receiver and `_r` the result. No parameter starts with `_`.

const ALPHABET = new Intl.Collator("en");

/** The parts of a class as they are gathered. */
interface ClassText {
  readonly name: string;
  readonly proxy: string;
  signatures: string;
  functions: string;
}

/** Prints the types of one package. */
export class TypePrinter {
  /** The statements that tell the jsii runtime about the types so far. */
  registrations = "";
  private proxies = 0;
  private readonly runtime: CdkRuntime;
  private readonly names: TypeNames;

  constructor(runtime: CdkRuntime, names: TypeNames) {
    this.runtime = runtime;
    this.names = names;
  }

  print(type: ApiType): string {
    return type.kind === "struct" ? this.struct(type) : this.class(type);
  }

  /** Fields are in jsii's order, for literals without keys. Blank lines between them spare aligning them. */
  private struct(struct: ApiStruct): string {
    const name = goTypeName(struct.name);
    const own = struct.properties
      .filter(({ modifier }) => modifier !== "scriptOnly")
      .sort((left, right) => Number(left.optional) - Number(right.optional) || ALPHABET.compare(left.name, right.name));
    const all: readonly (ApiParameter & Partial<ApiProperty>)[] = [
      ...inheritedProperties(struct, this.runtime),
      ...own,
    ];
    const fields = all.map(({ name: key, type, optional, docs }) => {
      // pacmak gives a field of the struct's own type two stars, and programs are written for that.
      const spelt = (type.kind === "local" && type.name === struct.name ? "*" : "") + this.names.spell(type);
      const tags = `field:"${optional ? "optional" : "required"}" json:"${key}" yaml:"${key}"`;
      return `${memberComment(docs)}\t${goMemberName(name, { name: key, modifier: "none" })} ${spelt} \`${tags}\`\n`;
    });
    this.registrations += `\t_module.Struct((*${name})(nil))\n`;
    return `\ntype ${name} struct {\n${fields.join("\n")}}\n`;
  }

  private class(type: ApiClass): string {
    const name = goTypeName(type.name);
    const base = baseNameOf(type);
    // The jsii runtime knows a proxy from a program's own struct by this prefix.
    const text: ClassText = { name, proxy: `jsiiProxy_${++this.proxies}`, signatures: "", functions: "" };
    const names = goClassMemberNames(type, this.runtime);
    const taken = new Set(names.values());
    const overridable = { property: "", method: "" };
    for (const member of type.members) {
      const goName = names.get(member.name);
      // The embedded base class has the members that are overridden.
      if (goName === undefined || member.modifier === "override" || member.modifier === "protectedOverride") continue;
      if (member.modifier === "static") {
        text.functions += this.staticMember(type, goName, member);
        continue;
      }
      if (member.kind === "method") this.method(text, goName, member);
      else this.property(text, goName, member, taken);
      overridable[member.kind] += ` ${member.name}${goName.endsWith("_") ? `:${goName}` : ""}`;
    }
    const lists = `${base ? `_rt.Members_${base}` : "nil"}, "${overridable.property.trim()}", "${overridable.method.trim()}"`;
    this.registrations += `\t_module.Class((*${name})(nil), (*${text.proxy})(nil), ${lists})\n`;
    const embedded = type.base ? `\t${this.names.spell(type.base)}\n` : "";
    // Objects are told apart by their addresses, so a proxy must not be empty.
    const proxy = `\ntype ${text.proxy} struct {\n\t${base ? `_rt.Type_${base}` : "_ byte"}\n}\n`;
    const declared = `\n${declarationComment(name, type.docs)}type ${name} interface {\n${embedded}${text.signatures}}\n`;
    return declared + proxy + this.constructors(type, text) + this.typeTests(name, base) + text.functions;
  }

  private constructors({ name: kernelName, parameters }: ApiClass, { name, proxy }: ClassText): string {
    const declared = this.parameters(parameters);
    const create = `\t_module.Create("${kernelName}", _j${passed(parameters)})\n`;
    return `
func ${goConstructorName(name)}(${declared}) ${name} {
${this.checks(parameters)}\t_j := &${proxy}{}
${create}\treturn _j
}

func ${goConstructorName(name)}_Override(_j ${name}, ${declared}) {
${create}}
`;
  }

  private typeTests(name: string, base: string | undefined): string {
    const tests = RUNTIME_APIS[this.runtime].classes[base ?? ""]?.typeTests;
    if (!tests || base === undefined) return "";
    return tests
      .split(" ")
      .map((test) => {
        const member = { name: test, modifier: "static" } as const;
        return `\nfunc ${goMemberName(name, member)}(x interface{}) *bool {\n\treturn ${this.runtime}.${goMemberName(base, member)}(x)\n}\n`;
      })
      .join("");
  }

  private staticMember(type: ApiClass, goName: string, member: ApiMember): string {
    const start = `\n${declarationComment(goName, member.docs)}func ${goName}`;
    if (member.behaviour.kind === "constant") {
      return `${start}() *string {\n\treturn _rt.String(${stringLiteral(member.behaviour.value)})\n}\n`;
    }
    const { name, parameters, returns = { kind: "any" } } = member as ApiMethod;
    const call = `_module.CallStatic("${type.name}", "${name}", &_r${passed(parameters)})`;
    return `${start}(${this.parameters(parameters)}) (_r ${this.names.spell(returns)}) {\n${this.checks(parameters)}\t${call}\n\treturn\n}\n`;
  }

  private property(text: ClassText, goName: string, property: ApiProperty, taken: ReadonlySet<string>): void {
    const { name, type, optional, docs } = property;
    const spelt = this.names.spell(type);
    text.signatures += `${memberComment(docs)}\t${goName}() ${spelt}\n`;
    text.functions += `\nfunc (_j *${text.proxy}) ${goName}() (_r ${spelt}) {\n\t_rt.Get(_j, "${name}", &_r)\n\treturn\n}\n`;
    if (!property.writeType) return;
    const setter = `${goSetterName(name, taken)}(val ${spelt})`;
    const checks = this.checks([{ name: "val", type, optional }]);
    text.signatures += `\t${setter}\n`;
    text.functions += `\nfunc (_j *${text.proxy}) ${setter} {\n${checks}\t_rt.Set(_j, "${name}", val)\n}\n`;
  }

  private method(text: ClassText, goName: string, { name, parameters, returns, docs }: ApiMethod): void {
    const signature = `${goName}(${this.parameters(parameters)})`;
    const result = returns && this.names.spell(returns);
    const call = result
      ? `_rt.Call(_j, "${name}", &_r${passed(parameters)})\n\treturn`
      : `_rt.Do(_j, "${name}"${passed(parameters)})`;
    text.signatures += `${memberComment(docs)}\t${signature}${result ? ` ${result}` : ""}\n`;
    text.functions += `\nfunc (_j *${text.proxy}) ${signature}${result ? ` (_r ${result})` : ""} {\n${this.checks(parameters)}\t${call}\n}\n`;
  }

  private parameters(parameters: readonly ApiParameter[]): string {
    return parameters.map(({ name, type }) => `${goParameterName(name)} ${this.names.spell(type)}`).join(", ");
  }

  private checks(parameters: readonly ApiParameter[]): string {
    let text = "";
    for (const { name, type, optional } of parameters) {
      const goName = goParameterName(name);
      const checker = this.names.checker(type);
      if (!optional) text += `\t_rt.Require("${goName}", ${goName})\n`;
      if (checker) text += `\t${checker}.Check("${goName}", ${goName})\n`;
    }
    return text;
  }
}

function passed(parameters: readonly ApiParameter[]): string {
  return parameters.map(({ name }) => `, ${goParameterName(name)}`).join("");
}
