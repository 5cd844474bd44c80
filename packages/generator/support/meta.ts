import type * as cdktf from "cdktf";
import { amend } from "./amend";
import type { Shape } from "./fields";
import { bare, forRuntime, type HclBody, hclBody, hclValue, itemsOf } from "./hcl";
import { type Data, isLiteral, quote } from "./tokens";

// Meta-arguments and overrides in HCL. The runtime's writer prints their blocks as attributes, quotes their addresses,
// and drops an override that reaches into a field.

const META_ARGUMENTS = ["provider", "depends_on", "lifecycle", "connection", "provisioner"];
const META_BLOCKS = ["lifecycle", "precondition", "postcondition", "action_trigger", "connection"];
const UNQUOTED = /^(provider|depends_on|ignore_changes|replace_triggered_by|events|actions|when|on_failure)$/;
const mendedElements = new WeakSet<object>();

function metaBody(json: Data): HclBody {
  const body: HclBody = {};
  for (const [key, value] of Object.entries(json)) {
    if (value === undefined) continue;
    if (key === "provisioner" && isLiteral(value)) {
      // Provisioners run in the order written, so each gets a header of its own.
      for (const [index, item] of itemsOf(value).entries()) {
        for (const type of Object.keys(item))
          body[`${key} ${quote(type)}${" ".repeat(index)}`] = itemsOf(item[type]).map(metaBody);
      }
    } else if (META_BLOCKS.includes(key) && isLiteral(value)) {
      body[key] = itemsOf(value).map(metaBody);
    } else {
      body[key] = UNQUOTED.test(key) ? bare(value) : hclValue(value);
    }
  }
  return body;
}

function isMetaArgument(key: string, shape: Shape): boolean {
  return META_ARGUMENTS.includes(key) && (shape.byWire.get(key)?.escaped ?? true);
}

/** Like `hclBody`, for the top of an element, where meta-arguments stand among the fields. */
export function elementBody(json: Data, shape: Shape): HclBody {
  const [fields, meta]: [Data, Data] = [{}, {}];
  for (const key of Object.keys(json)) (isMetaArgument(key, shape) ? meta : fields)[key] = json[key];
  return { ...hclBody(fields, shape), ...metaBody(meta) };
}

/** An element's body in what its `toTerraform` or `toHclTerraform` gives. A resource that has moved has none. */
export function bodyIn(fragment: Data, element: cdktf.TerraformElement): Data | undefined {
  const { terraformResourceType: type, friendlyUniqueId: id } = element as Data;
  return (fragment.resource ?? fragment.data ?? fragment.ephemeral)?.[type]?.[id] ?? fragment.provider?.[type]?.[0];
}

/** Some programs give an override in the form that the runtime's writer takes. */
function isForRuntime(override: unknown): boolean {
  if (!isLiteral(override)) return false;
  const isDescribed = "value" in override && ("isBlock" in override || "storageClassType" in override);
  return isDescribed || Object.values(override).some(isForRuntime);
}

/** The runtime merges an override into our description of a field, and not into its value. */
function reachesIntoField(key: string, override: unknown, shape: Shape): boolean {
  if (!isLiteral(override)) return false;
  return (key === "dynamic" ? Object.keys(override) : [key]).every((name) => shape.byWire.has(name));
}

export function mendMetaArguments(element: cdktf.TerraformElement, shape: Shape): void {
  if (mendedElements.has(element)) return;
  mendedElements.add(element);
  amend(element, "toTerraform", (original) => {
    const fragment = original();
    const lifecycle = bodyIn(fragment, element)?.lifecycle;
    // The runtime writes a resource here as an interpolation, which Terraform refuses in JSON too.
    if (isMetaArgument("lifecycle", shape) && isLiteral(lifecycle?.replace_triggered_by))
      lifecycle.replace_triggered_by = itemsOf(lifecycle.replace_triggered_by).map(bare);
    return fragment;
  });
  amend(element, "toHclTerraform", (original) => {
    const fragment = original();
    const body = bodyIn(fragment, element);
    if (!body) return fragment;
    const mended: Data = {};
    for (const [key, value] of Object.entries(bodyIn(element.toTerraform(), element) ?? {})) {
      const override = (element as Data).rawOverrides[key];
      if (value === undefined || isForRuntime(override)) continue;
      if (isMetaArgument(key, shape) || reachesIntoField(key, override, shape)) mended[key] = value;
    }
    // The header of a block may have labels after its name.
    for (const header of Object.keys(body)) if (mended[header.replace(/ .*/, "")] !== undefined) delete body[header];
    Object.assign(body, forRuntime(elementBody(mended, shape)));
    return fragment;
  });
}
