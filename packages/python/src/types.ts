import {
  type ApiClass,
  type ApiMethod,
  type ApiParameter,
  type ApiProperty,
  type ApiStruct,
  type ApiType,
  baseNameOf,
  type CdkRuntime,
  distinctPythonNames,
  inheritedProperties,
  pythonMemberNames,
  pythonName,
  pythonTypeName,
  structTest,
} from "@gen-bindings/generator";
import { Annotations, docsText, docstring, stringLiteral } from "./syntax";

/** A struct's properties as keyword parameters. */
interface Keywords {
  readonly names: ReadonlySet<string>;
  readonly declarations: readonly string[];
  readonly docs: string;
}

const NO_KEYWORDS: Keywords = { names: new Set(), declarations: [], docs: "" };
const INDENT = "    ";
const BODY_INDENT = INDENT + INDENT;
const MOST_PARAMETERS_IN_A_LINE = 5;

/** Prints the types of one module as declarations, to which support/binding.py gives bodies. */
export class TypePrinter {
  private readonly runtime: CdkRuntime;
  private readonly annotations: Annotations;
  private readonly keywordsByStruct = new Map<string, Keywords>();

  constructor(types: readonly ApiType[], runtime: CdkRuntime) {
    this.runtime = runtime;
    this.annotations = new Annotations(structTest(types, runtime));
    for (const type of types) if (type.kind === "struct") this.keywordsByStruct.set(type.name, this.keywords(type));
  }

  print(type: ApiType): string {
    return type.kind === "struct" ? this.struct(type) : this.class(type);
  }

  private keywords(struct: ApiStruct): Keywords {
    const own = pythonMemberNames(struct);
    const names = new Set<string>();
    const declarations: string[] = [];
    let docs = "";
    const add = (name: string, property: ApiParameter, description: string): void => {
      names.add(name);
      declarations.push(this.parameter(name, property));
      docs += parameterDocs(name, description);
    };
    for (const property of struct.properties) {
      const name = own.get(property.name);
      if (name !== undefined) add(name, property, docsText(property.docs));
    }
    for (const property of inheritedProperties(struct, this.runtime)) {
      const name = pythonName(property.name);
      if (!names.has(name)) add(name, property, "");
    }
    return { names, declarations, docs };
  }

  private parameter(name: string, { type, optional }: ApiParameter): string {
    return `${name}: ${this.annotations.parameter(type, optional)}${optional ? " = None" : ""}`;
  }

  private struct(struct: ApiStruct): string {
    const base = baseNameOf(struct);
    const keywords = this.keywordsByStruct.get(struct.name) as Keywords;
    const names = pythonMemberNames(struct);
    let text = `\n\n@_struct(_PREFIX)\nclass ${pythonTypeName(struct.name)}${base ? `(_cdk.${base})` : ""}:\n`;
    text += declaration("__init__", ["self", ...keywordParameters(keywords)], "None", keywords.docs);
    for (const property of struct.properties) {
      const name = names.get(property.name);
      if (name !== undefined) text += this.property(name, property);
    }
    return text;
  }

  private class(type: ApiClass): string {
    const base = baseNameOf(type);
    const docs = docsText(type.docs, true);
    const names = pythonMemberNames(type);
    const heritage = `${base ? `_cdk.${base}, ` : ""}metaclass=_Meta, jsii_type=_PREFIX + "${type.name}"`;
    let text = `\n\n@_proxy\nclass ${pythonTypeName(type.name)}(${heritage}):\n`;
    if (docs) text += `${docstring(docs, INDENT)}\n`;
    text += this.callable("__init__", "self", type.parameters, "None", docs);
    for (const member of type.members) {
      const name = names.get(member.name);
      if (name !== undefined)
        text += member.kind === "method" ? this.method(name, member) : this.property(name, member);
    }
    return text;
  }

  private property(name: string, property: ApiProperty): string {
    const { behaviour, type, optional, writeType, docs } = property;
    if (behaviour.kind === "constant") return `\n    ${name}: _ClassVar[_str] = ${stringLiteral(behaviour.value)}\n`;
    const annotation = this.annotations.value(type, optional);
    const getter = `\n    @_property\n${kernelName(name, property.name)}    def ${name}(self) -> ${annotation}:${body(docsText(docs))}`;
    return writeType
      ? `${getter}\n    @${name}.setter\n    def ${name}(self, value: ${annotation}) -> None: ...\n`
      : getter;
  }

  private method(name: string, method: ApiMethod): string {
    const isStatic = method.modifier === "static";
    const returns = method.returns ? this.annotations.value(method.returns, false) : "None";
    const callable = this.callable(name, isStatic ? "cls" : "self", method.parameters, returns, docsText(method.docs));
    return `\n${isStatic ? "    @_classmethod\n" : ""}${kernelName(name, method.name)}${callable}`;
  }

  /** A struct in the last place is spread into keyword parameters. */
  private callable(
    name: string,
    receiver: string,
    parameters: readonly ApiParameter[],
    returns: string,
    docs: string,
  ): string {
    const last = parameters.at(-1)?.type;
    const spread = last?.kind === "local" && this.keywordsByStruct.has(last.name) ? last.name : undefined;
    const keywords = spread === undefined ? NO_KEYWORDS : (this.keywordsByStruct.get(spread) as Keywords);
    const positional = spread === undefined ? parameters : parameters.slice(0, -1);
    const natural = distinctPythonNames(positional.map((parameter) => parameter.name));
    const declarations = [[...natural.values()].includes(receiver) ? `${receiver}_` : receiver];
    let described = "";
    for (const parameter of positional) {
      let own = natural.get(parameter.name) as string;
      while (keywords.names.has(own)) own += "_";
      declarations.push(this.parameter(own, parameter));
      described += parameterDocs(own, parameter.description ?? "");
    }
    declarations.push(...keywordParameters(keywords));
    const takes = spread === undefined ? "" : `    @_takes("${pythonTypeName(spread)}")\n`;
    return takes + declaration(name, declarations, returns, `${docs}\n\n${described}${keywords.docs}`.trim());
  }
}

function keywordParameters({ declarations }: Keywords): string[] {
  return declarations.length > 0 ? ["*", ...declarations] : [];
}

function parameterDocs(name: string, description: string): string {
  return description === "" ? "" : `:param ${name}: ${description.replace(/\s+/g, " ")}\n`;
}

function declaration(name: string, parameters: readonly string[], returns: string, docs: string): string {
  const list =
    parameters.length > MOST_PARAMETERS_IN_A_LINE
      ? `\n${BODY_INDENT}${parameters.join(`,\n${BODY_INDENT}`)},\n${INDENT}`
      : parameters.join(", ");
  return `    def ${name}(${list}) -> ${returns}:${body(docs)}`;
}

/** A type checker asks for no return value where the body ends in dots. */
function body(docs: string): string {
  return docs === "" ? " ...\n" : `\n${docstring(docs, BODY_INDENT)}${BODY_INDENT}...\n`;
}

/** The support code finds a member in the kernel by its name in camel case. This marks the few where that is wrong. */
function kernelName(name: string, camel: string): string {
  let derived = derivedNames.get(name);
  if (derived === undefined) {
    derived = name.replace(/^_+|_+$/g, "").replace(/_+(.)/g, (_, first: string) => first.toUpperCase());
    derivedNames.set(name, derived);
  }
  return derived === camel ? "" : `    @_named("${camel}")\n`;
}

const derivedNames = new Map<string, string>();
