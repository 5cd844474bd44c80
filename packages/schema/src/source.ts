import { GenBindingsError, quoted } from "./errors";
import { isConstraint } from "./version";

/** What `[NAME=]SOURCE[@CONSTRAINT]` asks for. */
export interface ProviderRequest {
  readonly name: string;
  readonly source: string;
  readonly constraint: string | undefined;
}

const LABEL = "[a-z0-9]+(?:-[a-z0-9]+)*";
const HOST = "[a-z0-9][a-z0-9-]*(?:\\.[a-z0-9-]+)*(?::\\d+)?";
const SOURCE = new RegExp(`^(?:(?:${HOST}/)?${LABEL}/)?${LABEL}$`, "i");
const LOCAL_NAME = /^[a-z0-9]+(?:[-_][a-z0-9]+)*$/;
const PUBLIC_REGISTRIES: readonly string[] = ["registry.terraform.io", "registry.opentofu.org"];

export function isProviderSource(text: string): boolean {
  return text.length <= 255 && SOURCE.test(text);
}

export function parseProviderRequest(text: string): ProviderRequest {
  const [, name, source = "", constraint] = /^(?:([^=@]*)=)?([^@]*)(?:@(.*))?$/s.exec(text.trim()) ?? [];
  const refuse = (problem: string, remedy: string): never => {
    throw new GenBindingsError("usage", `Provider ${quoted(text)}: ${problem}.`, remedy);
  };
  if (!isProviderSource(source)) {
    refuse("the source is not [[HOST/]NAMESPACE/]TYPE", "Write it like hashicorp/random or upcloudltd/upcloud@5.10.0.");
  }
  const { type } = splitSource(source);
  if (type.startsWith("terraform-provider-")) {
    refuse("that is the name of a repository", `Leave out "terraform-provider-".`);
  }
  if (name !== undefined && !LOCAL_NAME.test(name)) {
    refuse("a local name has lower-case letters, digits and inner dashes", "Write it like other-dns=example/dns.");
  }
  if (constraint !== undefined && !isConstraint(constraint)) {
    refuse(
      "the version is not a Terraform version constraint",
      'Write it like 5.10.0, "~> 5.10" or ">= 5.0, < 6.0", or leave it out for the newest version.',
    );
  }
  return { name: name ?? type, source, constraint: constraint?.trim() };
}

export interface SourceParts {
  /** Undefined where the source leaves it to Terraform or OpenTofu. */
  readonly host: string | undefined;
  readonly namespace: string;
  readonly type: string;
}

export function splitSource(source: string): SourceParts {
  const [type = "", namespace = "hashicorp", host] = source.toLowerCase().split("/").reverse();
  return { host: host?.replace(/:443$/, ""), namespace, type };
}

/** Whether `address` is the provider that `source` names. A source with no host fits any. */
export function sourceMatches(source: string, address: string): boolean {
  const wanted = splitSource(source);
  const found = splitSource(address);
  return (
    wanted.type === found.type && wanted.namespace === found.namespace && (wanted.host ?? found.host) === found.host
  );
}

export function isPublicSource(source: string): boolean {
  const { host } = splitSource(source);
  return host === undefined || PUBLIC_REGISTRIES.includes(host);
}
