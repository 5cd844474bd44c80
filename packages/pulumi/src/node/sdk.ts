import type { GeneratedFile } from "@gen-bindings/output";
import utilities from "../../support/utilities.ts?commonjs";
import { Declarations } from "../declarations";
import { pluginManifest } from "../parameter";
import type { NestedType, Owner, PulumiPlan } from "../plan/model";
import { isText } from "../plan/properties";
import { jsonFile, type SdkOptions, summaryOf } from "../sdk";
import { PackageNames } from "./names";
import { CODE_HEADER, functionModule, HEADER, IMPORT_PULUMI, type NodeModule, resourceModule } from "./owners";
import { type Form, interfaceName, Typings } from "./typings";

interface Context {
  readonly names: PackageNames;
  readonly declarations: Declarations;
  readonly typings: Typings;
}

const json = JSON.stringify;

export function nodePackageName(plan: PulumiPlan, { published }: SdkOptions): string {
  return published?.name ?? `@pulumi/${plan.name}`;
}

/**
 * The files of an installable npm package, relative to its folder. They are JavaScript with declarations:
 * Pulumi's ts-node does not compile dependencies, and this way nothing has to be built on installing.
 */
export function* nodeSdk(plan: PulumiPlan, options: SdkOptions): Generator<GeneratedFile> {
  const { version = options.version, license, repository } = options.published ?? {};
  const manifest = {
    name: nodePackageName(plan, options),
    version,
    description: summaryOf(plan, options),
    license,
    repository: repository && { type: "git", url: repository },
    type: "commonjs",
    main: "index.js",
    types: "index.d.ts",
    files: ["**/*.js", "**/*.d.ts"],
    dependencies: { "@pulumi/pulumi": "^3.238.0" },
    pulumi: pluginManifest(plan, options),
  };
  yield { path: "package.json", content: jsonFile(manifest) };
  yield { path: "utilities.js", content: HEADER + utilities };

  const owners = [plan.provider, ...plan.resources, ...plan.functions];
  const declarations = new Declarations([plan.config, ...owners]);
  const names = new PackageNames(plan);
  const typings = new Typings(declarations);
  const context = { names, declarations, typings };
  for (const owner of owners) {
    const module =
      owner.kind === "function"
        ? functionModule(owner, names.function(owner), typings)
        : resourceModule(owner, plan.name, names.resource(owner), typings);
    yield* moduleFiles(names.file(owner), module);
  }
  yield* typeFiles("input", owners, context);
  yield* typeFiles("output", [plan.config, ...owners], context);
  const namespaces = 'export * as input from "./input";\nexport * as output from "./output";\n';
  yield* moduleFiles("types/index", { code: CODE_HEADER, declarations: HEADER + namespaces });
  yield* moduleFiles("config/index", configModule(plan.config, typings));
  yield* moduleFiles("index", indexModule(owners, names));
}

function moduleFiles(stem: string, { code, declarations }: NodeModule): GeneratedFile[] {
  return [
    { path: `${stem}.js`, content: code },
    { path: `${stem}.d.ts`, content: declarations },
  ];
}

/** Nested types exist only for the compiler: a file for each owner, and one that gathers them. */
function* typeFiles(side: "input" | "output", owners: readonly Owner[], context: Context): Generator<GeneratedFile> {
  const { names, declarations, typings } = context;
  const formsOf = (type: NestedType): Form[] =>
    side === "input" && type.under === "function" ? ["plain", "input"] : [side];
  const eachForm = (
    types: Iterable<NestedType>,
    print: (type: NestedType, form: Form, name: string) => string,
  ): string =>
    [...types].flatMap((type) => formsOf(type).map((form) => print(type, form, interfaceName(type, form)))).join("");
  let gathered = "";
  for (const owner of owners) {
    const { declared, aliases, borrowed } = declarations.group(owner, side === "input" ? "isInput" : "isOutput");
    if (declared.length === 0) continue;
    const file = owner.kind === "config" ? "config" : names.file(owner);
    const content = [
      HEADER + (side === "input" ? IMPORT_PULUMI : ""),
      eachForm(
        borrowed.keys(),
        (type, _, name) => `import { ${name} } from "./${names.file(borrowed.get(type) as Owner)}";\n`,
      ),
      eachForm(declared, (type, form, name) => typings.interface(name, type, form, "")),
      eachForm(
        aliases,
        (type, form, name) => `export type ${name} = ${interfaceName(declarations.standIn(type), form)};\n`,
      ),
    ];
    yield { path: `types/${side}s/${file}.d.ts`, content: content.join("") };
    gathered += `export * ${owner.kind === "config" ? "as config " : ""}from "./${side}s/${file}";\n`;
  }
  yield* moduleFiles(`types/${side}`, { code: CODE_HEADER, declarations: HEADER + (gathered || "export {};\n") });
}

function configModule(config: Owner, typings: Typings): NodeModule {
  const settings = config.layout.properties.map((property) => `  [${json(property.name)}, ${isText(property)}],\n`);
  const members = typings.members(
    config,
    "output",
    "outputs.config.",
    (_, key, type) => `readonly ${key}: ${type} | undefined`,
  );
  const imports = config.types.length > 0 ? 'import * as outputs from "../types/output";\n' : "";
  return {
    code: `${HEADER}"use strict";\nmodule.exports = require("../utilities").stackConfig([\n${settings.join("")}]);\n`,
    declarations: `${HEADER}${imports}\ndeclare const config: {\n${members}};\nexport = config;\n`,
  };
}

function indexModule(owners: readonly Owner[], names: PackageNames): NodeModule {
  // Node.js finds the names for `import { Name }` by looking for assignments in the text.
  const defer = (exported: readonly string[], value: string): string =>
    `${exported.map((name) => `exports.${name} = `).join("")}undefined;\nutilities.defer(exports, ${json(exported)}, () => ${value});\n`;
  const deferred = owners.map((owner) =>
    defer(
      owner.kind === "function" ? [owner.name, names.function(owner).output] : [owner.name],
      `require("./${names.file(owner)}")`,
    ),
  );
  const tokens = owners
    .filter((owner) => owner.kind !== "function")
    .map((owner) => `  ${json(owner.token)}: "${owner.name}",\n`);
  return {
    code: `${CODE_HEADER}const utilities = require("./utilities");

exports.types = { input: {}, output: {} };
${defer(["config"], '({ config: require("./config") })')}${deferred.join("")}
utilities.register(exports, {\n${tokens.join("")}});\n`,
    declarations: `${HEADER}import config = require("./config");\n\nexport { config };\nexport * as types from "./types";
${owners.map((owner) => `export * from "./${names.file(owner)}";\n`).join("")}`,
  };
}
