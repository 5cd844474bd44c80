import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export interface TypeSpec {
  readonly type?: string;
  readonly $ref?: string;
  readonly items?: TypeSpec;
  readonly additionalProperties?: TypeSpec;
  readonly secret?: boolean;
}

export type Properties = Readonly<Record<string, TypeSpec>>;

export interface ObjectSpec {
  readonly properties?: Properties;
  readonly inputProperties?: Properties;
}

/** The parts of a Pulumi package schema that the lab reads. */
export interface PackageSchema {
  readonly name: string;
  readonly version: string;
  readonly provider: ObjectSpec;
  readonly types?: Readonly<Record<string, ObjectSpec>>;
  readonly resources?: Readonly<Record<string, ObjectSpec>>;
  readonly functions?: Readonly<Record<string, { readonly inputs?: ObjectSpec; readonly outputs?: ObjectSpec }>>;
  readonly parameterization: {
    readonly baseProvider: { readonly name: string; readonly version: string };
    readonly parameter: string;
  };
}

export const TYPE_REFERENCE = "#/types/";

export function readPackageSchema(file: string): PackageSchema {
  const bytes = readFileSync(file);
  return JSON.parse((file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString());
}

export function isDataSource(token: string, spec: object): boolean {
  return !token.startsWith("pulumi:providers:") && !("multiArgumentInputs" in spec);
}
