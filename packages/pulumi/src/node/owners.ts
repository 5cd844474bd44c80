// A resource, the provider and a data source are each a thin CommonJS module and its declarations.
import type { Owner } from "../plan/model";
import { isInput, isRequired, isText, type PropertyTest } from "../plan/properties";
import { NOTICE } from "../sdk";
import type { FunctionNames, ResourceNames } from "./names";
import { layoutComment, type Typings } from "./typings";

export interface NodeModule {
  readonly code: string;
  readonly declarations: string;
}

export const HEADER: string = `// ${NOTICE}\n`;
export const CODE_HEADER: string = `${HEADER}"use strict";\nObject.defineProperty(exports, "__esModule", { value: true });\n`;
export const IMPORT_PULUMI = 'import * as pulumi from "@pulumi/pulumi";\n';
const REQUIRE_UTILITIES = 'const utilities = require("./utilities");\n';
const BASE_MEMBERS = new Set(["id", "urn", "getProvider"]);

const json = JSON.stringify;

function namesOf(owner: Owner, test: PropertyTest): string[] {
  return owner.layout.properties.filter(test).map((property) => property.name);
}

function declarationsHead(owner: Owner): string {
  const types = (name: string, flag: "isInput" | "isOutput"): string =>
    owner.children.some((child) => child?.[flag]) ? `import * as ${name}s from "./types/${name}";\n` : "";
  return HEADER + IMPORT_PULUMI + types("input", "isInput") + types("output", "isOutput");
}

function argsParameter(owner: Owner, type: string): string {
  return `args${owner.layout.properties.some(isRequired) ? "" : "?"}: ${type}`;
}

function fieldTable(owner: Owner): string {
  const tests: Record<string, PropertyTest> = {
    inputs: isInput,
    required: isRequired,
    outputs: (property) => !isInput(property),
    secrets: (property) => property.secret,
    json: (property) => owner.kind === "provider" && !isText(property),
  };
  const rows = Object.entries(tests).map(([key, test]) => {
    const names = namesOf(owner, test);
    return names.length > 0 ? `  ${key}: ${json(names)},\n` : "";
  });
  return `{\n${rows.join("")}}`;
}

function baseClass(owner: Owner): string {
  return owner.kind === "provider" ? "pulumi.ProviderResource" : "pulumi.CustomResource";
}

function resourceCode(owner: Owner, packageName: string): string {
  const { name, token, kind } = owner;
  const get = `
  static get(name, id, state, opts) {
    return new ${name}(name, state, { ...opts, id });
  }
`;
  // The class is an expression, so that one called Object does not hide the global.
  return `${CODE_HEADER}const pulumi = require("@pulumi/pulumi");
${REQUIRE_UTILITIES}
const fields = ${fieldTable(owner)};

exports.${name} = class ${name} extends ${baseClass(owner)} {
  static __pulumiType = ${json(kind === "provider" ? packageName : token)};
${kind === "provider" ? "" : get}
  static isInstance(value) {
    return value?.__pulumiType === ${json(token)};
  }

  constructor(name, args, opts) {
    super(${name}.__pulumiType, name, ...utilities.resourceArguments(fields, args, opts));
  }
};
`;
}

export function resourceModule(owner: Owner, packageName: string, names: ResourceNames, typings: Typings): NodeModule {
  const { name } = owner;
  const isProvider = owner.kind === "provider";
  const outputs = typings.members(owner, "output", "outputs.", (property, key, type) => {
    if (BASE_MEMBERS.has(property.name) || (isProvider && !isText(property))) return "";
    return `readonly ${key}: pulumi.Output<${type}${property.present ? "" : " | undefined"}>`;
  });
  const get = `  /** Reads the existing resource that has this ID. \`state\` helps to find it. */
  static get(name: string, id: pulumi.Input<pulumi.ID>, state?: ${names.state}, opts?: pulumi.CustomResourceOptions): ${name};
`;
  const state = isProvider ? "" : typings.interface(names.state, owner, "state", "inputs.");
  const declarations = `${declarationsHead(owner)}
${layoutComment(owner.layout)}export declare class ${name} extends ${baseClass(owner)} {
${isProvider ? "" : get}  /** Unlike \`instanceof\`, this works across copies of the SDK. */
  static isInstance(value: unknown): value is ${name};
${outputs}  constructor(name: string, ${argsParameter(owner, names.args)}, opts?: pulumi.${isProvider ? "" : "Custom"}ResourceOptions);
}
${typings.interface(names.args, owner, "input", "inputs.", isInput)}${state}`;
  return { code: resourceCode(owner, packageName), declarations };
}

export function functionModule(owner: Owner, names: FunctionNames, typings: Typings): NodeModule {
  const inputs = namesOf(owner, isInput);
  // As in Pulumi's own SDKs, a function without inputs takes its options first.
  const hasArgs = inputs.length > 0;
  const define = (name: string, invoke: string): string =>
    hasArgs
      ? `exports.${name} = (args, opts) => utilities.${invoke}(token, inputs, args, opts);\n`
      : `exports.${name} = (opts) => utilities.${invoke}(token, inputs, {}, opts);\n`;
  const code = `${CODE_HEADER}${REQUIRE_UTILITIES}
const token = ${json(owner.token)};
const inputs = ${json(inputs)};

${define(owner.name, "invoke")}${define(names.output, "invokeOutput")}`;
  const declare = (name: string, argsType: string, options: string, returned: string): string => {
    const parameters = `${hasArgs ? `${argsParameter(owner, argsType)}, ` : ""}opts?: pulumi.${options}`;
    return `\n${layoutComment(owner.layout)}export declare function ${name}(${parameters}): ${returned}<${names.result}>;\n`;
  };
  const declarations = [
    declarationsHead(owner),
    declare(owner.name, names.args, "InvokeOptions", "Promise"),
    declare(names.output, names.outputArgs, "InvokeOutputOptions", "pulumi.Output"),
    hasArgs ? typings.interface(names.args, owner, "plain", "inputs.", isInput) : "",
    hasArgs ? typings.interface(names.outputArgs, owner, "input", "inputs.", isInput) : "",
    typings.interface(names.result, owner, "output", "outputs."),
  ];
  return { code, declarations: declarations.join("") };
}
