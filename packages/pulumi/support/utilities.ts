// What the generated classes and functions share.
import * as pulumi from "@pulumi/pulumi";

type Values = Readonly<Record<string, unknown>>;
type Constructor = new (name: string, args: undefined, opts: pulumi.CustomResourceOptions) => pulumi.Resource;

/** A resource's properties, by their names on the wire. */
interface Fields {
  readonly inputs?: readonly string[];
  readonly required?: readonly string[];
  /** Those that only the provider sets. */
  readonly outputs?: readonly string[];
  readonly secrets?: readonly string[];
  /** A provider takes each setting that is not a string as JSON text. */
  readonly json?: readonly string[];
}

interface Plugin {
  readonly name: string;
  readonly version: string;
  readonly parameterization: { readonly name: string; readonly version: string; readonly value: string };
}

const plugin: Plugin = require("./package.json").pulumi;
const { name: packageName, version, value: parameter } = plugin.parameterization;

export function getVersion(): string {
  return version;
}

export async function getPackage(): Promise<string | undefined> {
  return pulumi.runtime.registerPackage({
    baseProviderName: plugin.name,
    baseProviderVersion: plugin.version,
    baseProviderDownloadUrl: "",
    packageName,
    packageVersion: version,
    base64Parameter: parameter,
  });
}

/** Keeps the keys whose value is undefined: on a resource, each key becomes an Output. */
function pick(names: readonly string[], values: Values | undefined): Record<string, unknown> {
  const isInherited = (name: string): boolean => values?.[name] === Object.prototype[name as "toString"];
  return Object.fromEntries(names.map((name) => [name, isInherited(name) ? undefined : values?.[name]]));
}

/** What a resource's constructor hands to its base class, after the token and the name. */
export function resourceArguments(fields: Fields, args?: Values, opts?: pulumi.CustomResourceOptions): unknown[] {
  const { inputs = [], required = [], outputs = [], secrets = [], json = [] } = fields;
  const props = { ...pick(inputs, args), ...pick(outputs, opts?.id ? args : undefined) };
  const isGiven = (name: string): boolean => props[name] !== undefined;
  const missing = opts?.id || opts?.urn ? undefined : required.find((name) => !isGiven(name));
  if (missing !== undefined) throw new Error(`Missing required property '${missing}'`);
  for (const name of json.filter(isGiven)) props[name] = pulumi.output(props[name] as object).apply(JSON.stringify);
  for (const name of secrets.filter(isGiven)) props[name] = pulumi.secret(props[name]);
  const defaults = secrets.length > 0 ? { version, additionalSecretOutputs: [...secrets] } : { version };
  return [props, pulumi.mergeOptions(defaults, opts), false, getPackage()];
}

export function invoke(token: string, inputs: string[], args?: Values, opts?: pulumi.InvokeOptions): Promise<unknown> {
  return pulumi.runtime.invoke(token, pick(inputs, args), { version, ...opts }, getPackage());
}

export function invokeOutput(
  token: string,
  inputs: string[],
  args?: Values,
  opts?: pulumi.InvokeOutputOptions,
): unknown {
  return pulumi.runtime.invokeOutput(token, pick(inputs, args), { version, ...opts }, getPackage());
}

/** Makes `load` wait until one of `names` is first read. */
export function defer(target: object, names: readonly string[], load: () => Values): void {
  for (const name of names) Object.defineProperty(target, name, { enumerable: true, get: () => load()[name] });
}

/** An object that reads each setting from the stack's configuration. */
export function stackConfig(settings: readonly (readonly [name: string, isText: boolean])[]): object {
  const config = new pulumi.Config(packageName);
  const reader = {};
  for (const [name, isText] of settings) {
    const get = (): unknown => (isText ? config.get(name) : config.getObject(name));
    Object.defineProperty(reader, name, { enumerable: true, get });
  }
  return reader;
}

/** Lets the runtime rebuild a resource from a reference to it. `classes` has the class name for each token. */
export function register(sdk: Readonly<Record<string, Constructor>>, classes: Readonly<Record<string, string>>): void {
  const construct = (name: string, type: string, urn: string): pulumi.Resource => {
    const resourceClass = sdk[classes[type] ?? ""];
    if (!resourceClass) throw new Error(`Unknown resource type ${type}`);
    return new resourceClass(name, undefined, { urn });
  };
  pulumi.runtime.registerResourcePackage(packageName, {
    version,
    constructProvider: (name, type, urn) => construct(name, type, urn) as pulumi.ProviderResource,
  });
  for (const token of Object.keys(classes).filter((key) => !key.startsWith("pulumi:providers:"))) {
    pulumi.runtime.registerResourceModule(packageName, token.split(":")[1] as string, { version, construct });
  }
}
