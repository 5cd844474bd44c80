import * as cdktf from "cdktf";
import { amend } from "./amend";
import { type Describe, shapeOf } from "./fields";
import { bare, forRuntime, type HclBody, hclBody, hclValue, printBody } from "./hcl";
import { attributes, toJson } from "./synthesis";
import { type Data, forEachOf, quote, resolveNow } from "./tokens";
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
const addresses = new WeakMap<object, () => string>();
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
  writeOwnHcl(self, "ephemeral", type, ({ lifecycle, ...rest }) => ({
    ...hclBody(rest, shapeOfOwner(self)),
    ...(lifecycle && hclBody({ lifecycle }, shapeOf(), { objectAttributes: [] })),
  }));
}

export function bindAction(self: cdktf.TerraformElement, describe: Describe, config: BlockOptions, type: string): void {
  bindElement(self, describe, config);
  addresses.set(self, () => `action.${type}.${self.friendlyUniqueId}`);
  amend(self, "toTerraform", () => ({ action: { [type]: { [self.friendlyUniqueId]: configuredBody(self, config) } } }));
  writeOwnHcl(self, "action", type, ({ config: inputs, ...rest }) => ({
    ...hclBody(rest, shapeOf()),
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

function configuredBody(self: cdktf.TerraformElement, options: BlockOptions): Data {
  const { count } = options;
  return {
    provider: options.provider?.fqn,
    count: count instanceof cdktf.TerraformCount ? count.toTerraform() : count,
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
    const { provider, depends_on: dependsOn, ...rest } = self.toTerraform()[keyword][type][self.friendlyUniqueId];
    const body = { ...toHcl(rest), provider: provider && bare(provider), depends_on: dependsOn && bare(dependsOn) };
    const block = { [`${keyword} ${quote(type)} ${quote(self.friendlyUniqueId)}`]: [body] };
    return { ...result, hcl: `${result.hcl}\n\n${printBody(resolveNow(block, self.cdktfStack), "")}` };
  });
}

export function triggerOn(
  action: object,
  resource: cdktf.TerraformResource,
  events: string[],
  condition: unknown,
): void {
  const actions = (): unknown[] => [addresses.get(action)?.()];
  const amendBody = (method: string, change: (body: Data) => void): void =>
    amend(resource, method, (original) => {
      const fragment = original();
      const body = fragment.resource?.[resource.terraformResourceType]?.[resource.friendlyUniqueId];
      if (body) change(body);
      return fragment;
    });
  amendBody("toTerraform", (body) => {
    const triggers = [...(body.lifecycle?.action_trigger ?? []), { events, actions: actions(), condition }];
    body.lifecycle = { ...body.lifecycle, action_trigger: triggers };
  });
  amendBody("toHclTerraform", (body) => {
    const trigger: HclBody = { events: bare(events), actions: bare(actions()) };
    if (condition !== undefined) trigger.condition = hclValue(condition);
    const lifecycle: Data = body.lifecycle?.value?.[0] ?? { ...body.lifecycle };
    const triggers = [...(lifecycle.action_trigger?.value ?? []), forRuntime(trigger)];
    lifecycle.action_trigger = { isBlock: true, type: "list", value: triggers };
    body.lifecycle = { isBlock: true, type: "list", value: [lifecycle] };
  });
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
