import * as cdktf from "cdktf";
import type * as constructs from "constructs";
import type { Field, Shape } from "./fields";

const given = new WeakMap<object, Set<string>>();

function warn(scope: constructs.IConstruct | undefined, message: string): void {
  const { console, process } = globalThis as any;
  if (scope) {
    // An element is synthesized more than once.
    const messages = given.get(scope) ?? new Set<string>();
    if (messages.has(message)) return;
    given.set(scope, messages.add(message));
    cdktf.Annotations.of(scope).addWarning(message);
  }
  // Only the runtime's command line shows annotations.
  if (!scope || !process?.env?.CDKTF_OUTDIR) console.warn(scope ? `[${scope.node.path}] ${message}` : message);
}

function meantField(key: string, shape: Shape): Field | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return shape.fields.find((field) => field.settable && plain(field.wire) === plain(key));
}

export function warnOfUnknownKey(
  scope: constructs.IConstruct | undefined,
  owner: string,
  key: string,
  shape: Shape,
): void {
  const meant = meantField(key, shape);
  const advice = meant ? `Write ${meant.name}.` : "Remove it, or use addOverride.";
  warn(scope, `${JSON.stringify(key)} is not an input of ${owner} and is left out. ${advice}`);
}

/** An element's config often carries a subclass's own keys, so only those that look like a field's are reported. */
export function warnOfMisspeltKeys(element: cdktf.TerraformElement, config: object, shape: Shape): void {
  for (const key of Object.keys(config)) {
    const meant = shape.byName.has(key) ? undefined : meantField(key, shape);
    // `count` beside a field `countAttribute` is the meta-argument.
    if (meant && !meant.name.startsWith(key)) warnOfUnknownKey(element, element.constructor.name, key, shape);
  }
}
