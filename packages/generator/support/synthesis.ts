import type * as cdktf from "cdktf";
import { type Describe, type Shape, shapeOf } from "./fields";
import { forRuntime, hclBody } from "./hcl";
import { JsonEncoder } from "./json";
import { type Data, isLiteral, lazy } from "./tokens";
import { read, shapeOfOwner } from "./views";

/** The part of a config that is for the runtime's base class. */
export function metaArguments(config: object): Data {
  const { provider, dependsOn, count, lifecycle, provisioners, connection, forEach } = config as Data;
  return { provider, dependsOn, count, lifecycle, provisioners, connection, forEach };
}

export function attributes(self: cdktf.TerraformElement): Data {
  const shape = shapeOfOwner(self);
  const body = new JsonEncoder(self).body(read(self), shape, self.constructor.name, false);
  // cdktn checks that the project's Terraform is new enough for a write-only attribute.
  const mark = (self as Data).markWriteOnlyAttribute;
  for (const { writeOnly, wire } of shape.fields) {
    if (mark && writeOnly && wire in body) body[wire] = mark.call(self, body[wire]);
  }
  return body;
}

export function hclAttributes(self: cdktf.TerraformElement): Data {
  return forRuntime(hclBody(attributes(self), shapeOfOwner(self)));
}

export function toJson(struct: unknown, describe: Describe): any {
  return mapStruct(struct, shapeOf(describe), (json) => json);
}

export function toHcl(struct: unknown, describe: Describe): any {
  return mapStruct(struct, shapeOf(describe), (json) => forRuntime(hclBody(json, shapeOf(describe))));
}

function mapStruct(struct: unknown, shape: Shape, finish: (json: Data) => Data): unknown {
  if (!isLiteral(struct)) return struct;
  const encode = (encoder: JsonEncoder): Data => finish(encoder.body(struct, shape, "this struct", false));
  const encoder = new JsonEncoder(undefined);
  const result = encode(encoder);
  return encoder.needsScope ? lazy((context) => encode(new JsonEncoder(context.scope))) : result;
}
