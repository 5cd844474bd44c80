// A program of its own, run inside the project that holds the bindings: driver.js SCHEMA RUNTIME SYNTAX.
// The runtimes keep their tokens in a global, so each sweep gets a fresh process.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { configure, VARIANTS, type Variant, withoutRepeats } from "./configurations";
import { BLOCK_MARK, type Difference, differences } from "./differences";
import { Explorer, type Generated, type Members, membersByName, type Reference, toArguments } from "./explorer";
import { labelOf, readSubjects, type Struct, type Subject } from "./subjects";

export interface Outcome {
  readonly label: string;
  readonly valueFaults: Difference[];
  readonly referenceFaults: Difference[];
  /** Those that point at the right place. */
  readonly references: Reference[];
  readonly untyped: string[];
  /** The synthesized text of each configuration, for a real provider. */
  readonly files: string[];
  /** Whether some of those leave out repeated blocks. */
  isThinned?: boolean;
}

/** Terraform needs many minutes to validate a resource of some thousand blocks in a set. */
const MOST_LINES = 10_000;

const [schemaFile = "", runtimeName = "", syntax = "json"] = process.argv.slice(2);
const load = createRequire(resolve("index.js"));
const runtime: Generated = load(runtimeName);
// Each token records a stack trace, and formatting those would take most of the time.
Error.captureStackTrace = () => {};

const app = new runtime.App({ outdir: "out" });
let stacks = 0;
function newStack(): Generated {
  app.node.tryRemoveChild(`stack${stacks}`);
  return new runtime.TerraformStack(app, `stack${++stacks}`);
}

/** The keyword that an instance is written under. */
function kindOf(Class: Generated): string | undefined {
  if (Class.prototype instanceof runtime.TerraformProvider) return "provider";
  if (Class.prototype instanceof runtime.TerraformResource) return "resource";
  const instance = new Class(newStack(), "probe", {});
  return Object.keys(instance.toQuery?.() ?? instance.toTerraform())[0];
}

function findClasses(): Map<string, Generated> {
  const classes = new Map<string, Generated>();
  const providers = resolve("js", "providers");
  for (const provider of readdirSync(providers, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    for (const folder of readdirSync(join(providers, provider.name))) {
      const file = join(providers, provider.name, folder, "index.js");
      for (const item of existsSync(file) ? Object.values<Generated>(load(file)) : []) {
        if (item?.tfResourceType) classes.set(`${kindOf(item)}.${item.tfResourceType}`, item);
      }
    }
  }
  return classes;
}

function resolveIn(scope: Generated, value: unknown): unknown {
  const resolver = new runtime.DefaultTokenResolver(new runtime.StringConcat());
  return runtime.Tokenization.resolve(value, { scope, resolver });
}

async function synthesize(instance: Generated): Promise<{ text: string; document: Generated; isHcl?: boolean }> {
  const stack = instance.cdktfStack;
  if (syntax === "json" || instance.toQuery) {
    const text = JSON.stringify(instance.toQuery ? resolveIn(stack, instance.toQuery()) : stack.toTerraform(), null, 1);
    return { text, document: JSON.parse(text) };
  }
  const text: string = stack.toHclTerraform().hcl;
  const marked = text.replace(/^(\s*)([\w-]+(?: "[^"]*")? +\{\}?)$/gm, (line, indent, opening) =>
    /^(provider ")/.test(opening) ? line : indent + BLOCK_MARK + opening,
  );
  return { text, isHcl: true, document: await load("@cdktf/hcl2json").parse("stack.tf", marked) };
}

function bodyIn(document: Generated, { kind, type }: Subject, id: string): unknown {
  const declared = document[kind]?.[type];
  const [body] = [kind === "provider" ? declared : declared?.[id]].flat();
  if (kind === "provider") return { ...body, alias: undefined };
  return kind === "action" || kind === "list" ? (body.config ?? body[`${BLOCK_MARK}config`] ?? {}) : body;
}

/** Sets on `target` what `source` holds, through the `...Input` getters and the `put...` methods or setters. */
function copyInputs(source: Generated, target: Generated, names: readonly string[]): void {
  for (const name of names) {
    const put = `put${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    if (typeof target[put] === "function") target[put](source[`${name}Input`]);
    else target[name] = source[`${name}Input`];
  }
}

async function sweepSubject(subject: Subject, Class: Generated, outcome: Outcome): Promise<void> {
  const { kind, type, body } = subject;
  const stack = newStack();
  const probe = new Class(stack, "all", {});
  const explorer = new Explorer((value) => resolveIn(stack, value));
  const hasReferences = kind === "resource" || kind === "data" || kind === "ephemeral";
  const address = [...(kind === "resource" ? [] : [kind]), type, "all"];
  const members: Members = hasReferences ? explorer.exploreStruct(body, probe, address) : membersByName(body, probe);
  Object.assign(outcome, { references: explorer.references, untyped: explorer.untyped });
  outcome.referenceFaults.push(...explorer.faults);

  async function judge(instance: Generated, expected: unknown): Promise<string> {
    const { text, document, isHcl } = await synthesize(instance);
    const actual = JSON.parse(JSON.stringify(bodyIn(document, subject, instance.node.id) ?? null));
    outcome.valueFaults.push(...differences(body, expected, actual, isHcl ? "hcl" : "json"));
    return text;
  }

  async function build(struct: Struct, variant: Variant) {
    const { input, expected } = configure(struct, variant);
    const given = toArguments(input, members);
    const meta = kind === "provider" ? { alias: variant } : {};
    const instance = new Class(newStack(), variant, { ...given, ...meta });
    return { instance, given, expected, text: await judge(instance, expected) };
  }

  for (const variant of VARIANTS) {
    const { instance, given, expected, text } = await build(body, variant);
    const isHuge = text.split("\n").length > MOST_LINES;
    outcome.files.push(isHuge ? (await build(withoutRepeats(body), variant)).text : text);
    outcome.isThinned ||= isHuge;
    if (variant !== "all" || !hasReferences) continue;
    const copy = new Class(newStack(), "copy", {});
    copyInputs(instance, copy, Object.keys(given));
    await judge(copy, expected);
  }
}

async function main(): Promise<void> {
  const classes = findClasses();
  const outcomes: Outcome[] = [];
  for (const subject of readSubjects(JSON.parse(readFileSync(schemaFile, "utf8"))).subjects) {
    const label = labelOf(subject);
    const outcome: Outcome = { label, valueFaults: [], referenceFaults: [], references: [], untyped: [], files: [] };
    outcomes.push(outcome);
    try {
      if (classes.has(label)) await sweepSubject(subject, classes.get(label), outcome);
      else outcome.valueFaults.push({ path: "", problem: "has no class" });
    } catch (error) {
      outcome.valueFaults.push({ path: "", problem: `throws: ${String(error).split("\n")[0]}` });
    }
  }
  writeFileSync("outcomes.json", JSON.stringify(outcomes));
}

void main();
