import { isPublicSource, splitSource } from "@gen-bindings/schema";
import upcloud590 from "../../../schemas/upcloud-5.9.0.json?raw";
import upcloud5100 from "../../../schemas/upcloud-5.10.0.json?raw";
import type { Dump } from "./dump";

const SNAPSHOTS = new Map([
  ["upcloudltd/upcloud@5.9.0", upcloud590],
  ["upcloudltd/upcloud@5.10.0", upcloud5100],
]);

export function bundledSnapshot(source: string, version: string | undefined): Dump | undefined {
  const { namespace, type } = splitSource(source);
  const text = isPublicSource(source) ? SNAPSHOTS.get(`${namespace}/${type}@${version}`) : undefined;
  return text === undefined ? undefined : { bytes: Buffer.from(text), version, tool: undefined };
}
