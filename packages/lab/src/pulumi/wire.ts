// Builds everything in an SDK on the real Pulumi runtime, against its mock monitor, and judges what the monitor got.
import { join } from "node:path";
import { ROOT } from "../places";
import { differences } from "./differences";
import { isDataSource, type PackageSchema, type Properties, TYPE_REFERENCE, type TypeSpec } from "./package-schema";
import { runNode, runPython, type Sdk } from "./sdk";

type Values = Record<string, unknown>;

/** One thing for a driver to build, with a value for every property at every depth. */
interface Subject {
  readonly kind: "provider" | "resource" | "function";
  readonly token: string;
  readonly inputs: Values;
  /** What the monitor answers. */
  readonly outputs: Values;
  readonly secrets: readonly string[];
}

/** What a driver saw of one way to build a subject. */
interface Call {
  readonly token: string;
  readonly packageRef: string;
  readonly sent: Values;
  readonly secretOutputs?: readonly string[];
  /** The outputs, read back through the SDK's members. */
  readonly read?: Values;
}

interface Observed {
  readonly packages: readonly unknown[];
  /** By the subject's token, then by the way it was built. */
  readonly calls: Readonly<Record<string, Readonly<Record<string, Call>>>>;
}

export interface WireReport {
  readonly subjects: number;
  readonly faults: readonly string[];
}

const DRIVERS = join(ROOT, "packages", "lab", "src", "pulumi", "drivers");
const SECRET = { "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270" };
const WAYS = {
  python: { provider: ["args", "dicts"], resource: ["args", "dicts", "get"], function: ["args", "dicts", "output"] },
  node: { provider: ["new"], resource: ["new", "get"], function: ["plain", "output"] },
};

function subjectsOf(schema: PackageSchema): Subject[] {
  let count = 0;
  const value = (type: TypeSpec): unknown => {
    if (type.items) return [value(type.items)];
    // Map keys are data: neither spelling may be translated.
    if (type.additionalProperties) return { "snake_key.camelKey": value(type.additionalProperties) };
    if (type.$ref?.startsWith(TYPE_REFERENCE))
      return values(schema.types?.[type.$ref.slice(TYPE_REFERENCE.length)]?.properties);
    if (type.$ref) return { snake_key: [1, { camelKey: "any" }] };
    return type.type === "boolean" ? ++count % 2 === 0 : type.type === "number" ? ++count + 0.5 : `text ${++count}`;
  };
  const values = (properties: Properties = {}): Values =>
    Object.fromEntries(Object.entries(properties).map(([name, type]) => [name, value(type)]));
  const subject = (kind: Subject["kind"], token: string, inputs?: Properties, outputs: Properties = {}): Subject => ({
    kind,
    token,
    inputs: values(inputs),
    outputs: kind === "provider" ? {} : values(outputs),
    secrets: kind === "function" ? [] : Object.keys(outputs).filter((name) => outputs[name]?.secret),
  });
  return [
    subject("provider", `pulumi:providers:${schema.name}`, schema.provider.inputProperties, schema.provider.properties),
    ...Object.entries(schema.resources ?? {}).map(([token, spec]) =>
      subject("resource", token, spec.inputProperties, spec.properties),
    ),
    ...Object.entries(schema.functions ?? {})
      .filter(([token, spec]) => isDataSource(token, spec))
      .map(([token, spec]) => subject("function", token, spec.inputs?.properties, spec.outputs?.properties)),
  ];
}

function expectedCall({ kind, token, inputs, outputs, secrets }: Subject, way: string): Call {
  const sent = Object.entries(way === "get" ? outputs : inputs).map(([name, plain]) => {
    const value = kind === "provider" && typeof plain !== "string" ? JSON.stringify(plain) : plain;
    return [name, secrets.includes(name) ? { ...SECRET, value } : value];
  });
  const call = { token, packageRef: "mock-uuid", sent: Object.fromEntries(sent), read: outputs };
  return kind === "function" ? call : { ...call, secretOutputs: secrets.toSorted() };
}

function isSameJsonText(_: readonly string[], actual: unknown, expected: unknown): boolean {
  const isJsonText = (text: unknown): text is string => typeof text === "string" && /^[[{]/.test(text);
  return (
    isJsonText(actual) && isJsonText(expected) && differences(JSON.parse(actual), JSON.parse(expected), []).length === 0
  );
}

/** @param schema What the plugin expects: a recording of it, or the SDK's own schema.json. */
export async function sweepWire(sdk: Sdk, schema: PackageSchema): Promise<WireReport> {
  const subjects = subjectsOf(schema);
  const input = JSON.stringify(subjects);
  const printed =
    sdk.language === "python"
      ? await runPython([sdk], ["-W", "error::RuntimeWarning", join(DRIVERS, "driver.py"), schema.name], { input })
      : await runNode([join(DRIVERS, "driver.cjs"), sdk.folder], { input });
  const { packages, calls }: Observed = JSON.parse(printed);
  const { baseProvider, parameter } = schema.parameterization;
  const registration = {
    ...baseProvider,
    parameterization: { name: schema.name, version: schema.version, value: parameter },
  };
  const faults = subjects.flatMap((subject) =>
    WAYS[sdk.language][subject.kind].flatMap((way) =>
      differences(calls[subject.token]?.[way], expectedCall(subject, way), [subject.token, way], isSameJsonText),
    ),
  );
  return { subjects: subjects.length, faults: [...differences(packages, [registration], ["packages"]), ...faults] };
}
