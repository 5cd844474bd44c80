import { type GeneratedFile, type OutputUnit, STATE_FOLDER, type UnitRecord, unitId } from "@gen-bindings/output";
import { type Provider, writeOutline } from "@gen-bindings/schema";
import type { TargetRequest } from "./types";

/** Where a unit keeps the outline of the schema that it was made from. */
export function outlinePath(record: Pick<UnitRecord, "language" | "name">): string {
  return `${STATE_FOLDER}/${unitId(record)}.outline.json`;
}

/**
 * A provider's files, with what a later run needs to know about them.
 * @param options What else shaped the API.
 */
export function unitOf(
  provider: Provider,
  request: Pick<TargetRequest, "language" | "runtime" | "only">,
  files: Iterable<GeneratedFile>,
  options: UnitRecord["options"] = {},
): OutputUnit {
  const { name, source, version, constraint, origin, schema } = provider;
  const { language, runtime, only } = request;
  const record = {
    name,
    source,
    address: schema.address,
    version,
    constraint,
    origin,
    language,
    runtime,
    options: { only: only?.length ? only : undefined, ...options },
  };
  function* withOutline(): Iterable<GeneratedFile> {
    yield* files;
    yield { path: outlinePath(record), content: writeOutline(schema) };
  }
  return { record, files: withOutline() };
}
