import * as cdktf from "cdktf";
import { amend } from "./amend";
import { type Describe, shapeOf } from "./fields";
import { bare, forRuntime, type HclBody, hclBody, hclValue, printBody } from "./hcl";
import { bodyIn, elementBody, mendMetaArguments } from "./meta";
import { attributes, toJson } from "./synthesis";
import { asText, type Data, expression, forEachOf, quote, resolveNow } from "./tokens";
import { bindElement, shapeOfOwner } from "./views";

// The kinds of block that the runtime has no class for.

/** The meta-arguments of actions and list blocks. */
interface BlockOptions {
  readonly provider?: cdktf.TerraformProvider;
  readonly count?: number | cdktf.TerraformCount;
  readonly forEach?: cdktf.ITerraformIterator;
  readonly limit?: number;
  readonly includeResource?: boolean | cdktf.IResolvable;
}

const QUERY_FILE = "cdk.tfquery.json";
const actions = new WeakMap<object, { type: string; options: BlockOptions }>();
const queries = new WeakMap<object, () => Data>();

/** An ephemeral resource differs from a data source only by its keyword. */
export function bindEphemeral(self: cdktf.TerraformDataSource, describe: Describe, config: object): void {
  const type = self.terraformResourceType;
  bindElement(self, describe, config);
  (self as Data)._elementType = `ephemeral.${type}`;
  amend(self, "interpolationForAttribute", (_original, path: string) =>
    cdktf.ref(`ephemeral.${type}.${self.friendlyUniqueId}${self.forEach ? ".*" : ""}.${path}`, self.cdktfStack),
  );
  amend(self, "toTerraform", (original) => ({ ephemeral: original().data }));
  writeOwnHcl(self, "ephemeral", type, (json) => elementBody(json, shapeOfOwner(self)));
}

export function bindAction(self: cdktf.TerraformElement, describe: Describe, config: BlockOptions, type: string): void {
  bindElement(self, describe, config);
  actions.set(self, { type, options: config });
  amend(self, "toTerraform", () => ({ action: { [type]: { [self.friendlyUniqueId]: configuredBody(self, config) } } }));
  writeOwnHcl(self, "action", type, ({ config: inputs, ...rest }) => ({
    ...elementBody(rest, shapeOf()),
    config: [hclBody(inputs, shapeOfOwner(self))],
  }));
}

/** Terraform takes list blocks only from a query file, which is written beside the stack's configuration. */
export function bindList(
  self: cdktf.TerraformElement,
  describe: Describe,
  config: BlockOptions,
  type: string,
  provider: string,
): void {
  bindElement(self, describe, config);
  queries.set(self, () => {
    const body = { ...configuredBody(self, config), provider: config.provider?.fqn ?? provider };
    return { list: { [type]: { [self.friendlyUniqueId]: body } } };
  });
  Object.defineProperty(self, Symbol.for("cdktf/customSynthesis"), {
    value: { onSynthesize: (session: Data) => writeQueries(self.cdktfStack, session) },
  });
}

export function toQuery(self: object): any {
  return queries.get(self)?.();
}

function writeQueries(stack: cdktf.TerraformStack, session: Data): void {
  const list: Data = {};
  // The stack may hold the list blocks of other providers, which have their own copy of this code.
  for (const element of stack.node.findAll() as Data[]) {
    const own: Data = typeof element.toQuery === "function" ? element.toQuery().list : {};
    for (const type of Object.keys(own)) list[type] = { ...list[type], ...own[type] };
  }
  const fs = (globalThis as any).process.getBuiltinModule("fs");
  const file = [session.outdir, session.manifest.forStack(stack).workingDirectory, QUERY_FILE].join("/");
  fs.writeFileSync(file, JSON.stringify(resolveNow({ list }, stack), undefined, 2));
}

function countOf({ count }: BlockOptions): number | undefined {
  return count instanceof cdktf.TerraformCount ? count.toTerraform() : count;
}

function configuredBody(self: cdktf.TerraformElement, options: BlockOptions): Data {
  return {
    provider: options.provider?.fqn,
    count: countOf(options),
    for_each: forEachOf(options.forEach),
    limit: queries.has(self) ? options.limit : undefined,
    include_resource: queries.has(self) ? options.includeResource : undefined,
    config: attributes(self),
    ...(self as Data).rawOverrides,
  };
}

/** The stack's HCL writer passes over kinds that it does not know, so the block is added to its result. */
function writeOwnHcl(
  self: cdktf.TerraformElement,
  keyword: string,
  type: string,
  toHcl: (json: Data) => HclBody,
): void {
  amend(self, "toHclTerraform", () => ({}));
  amend(self.cdktfStack, "toHclTerraform", (original) => {
    const result = original();
    if (!self.cdktfStack.node.findAll().includes(self)) return result;
    const body = toHcl(self.toTerraform()[keyword][type][self.friendlyUniqueId]);
    const block = { [`${keyword} ${quote(type)} ${quote(self.friendlyUniqueId)}`]: [body] };
    return { ...result, hcl: `${result.hcl}\n\n${printBody(resolveNow(block, self.cdktfStack), "")}` };
  });
}

export function triggerOn(
  action: cdktf.TerraformElement,
  resource: cdktf.TerraformResource,
  events: string[],
  condition: unknown,
  key: unknown,
): void {
  const { type, options } = actions.get(action) as { type: string; options: BlockOptions };
  const indexes = instanceIndexes(action, options, key);
  amend(resource, "toTerraform", (original) => {
    const fragment = original();
    const body = bodyIn(fragment, resource);
    if (!body || indexes.length === 0) return fragment;
    const addresses = indexes.map((index) => bare(expression(`action.${type}.${action.friendlyUniqueId}`, index)));
    const triggers = [...(body.lifecycle?.action_trigger ?? []), { events, actions: addresses, condition }];
    body.lifecycle = { ...body.lifecycle, action_trigger: triggers };
    return fragment;
  });
  // The resource may come from other bindings.
  mendMetaArguments(resource, shapeOfOwner(resource));
}

/** What follows the address of each instance to run. Terraform has no address for all instances of an action. */
function instanceIndexes(
  action: cdktf.TerraformElement,
  options: BlockOptions,
  key: unknown,
): (string | cdktf.IResolvable)[] {
  const hasKey = key !== undefined && key !== null;
  const total = countOf(options);
  if (total === undefined && !options.forEach) {
    if (hasKey) throw new Error(`${action.node.path} has neither count nor forEach. Give triggerOn no key.`);
    return [""];
  }
  if (hasKey) return [expression("[", typeof key === "string" ? asText(key) : cdktf.Token.asAny(key), "]")];
  if (typeof total === "number" && !cdktf.Token.isUnresolved(total))
    return Array.from({ length: total }, (_, index) => `[${index}]`);
  throw new Error(
    `Only Terraform knows the instances of ${action.node.path}. Give triggerOn the key of one, such as the key of the resource's own iterator.`,
  );
}

export function importByIdentity(
  self: cdktf.TerraformResource,
  describe: Describe,
  identity: object,
  provider?: cdktf.TerraformProvider,
): void {
  const block = (): Data => ({
    to: `${self.terraformResourceType}.${self.friendlyUniqueId}`,
    identity: toJson(identity, describe),
    provider: provider?.fqn,
  });
  amend(self, "toTerraform", (original) => ({ ...original(), import: [block()] }));
  amend(self, "toHclTerraform", (original) => {
    const json = block();
    const body: HclBody = { to: bare(json.to), identity: hclValue(json.identity) };
    if (provider) body.provider = bare(json.provider);
    return { ...original(), import: [forRuntime(body)] };
  });
}
