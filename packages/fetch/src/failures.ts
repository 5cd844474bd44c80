import { stripVTControlCharacters } from "node:util";
import { type ErrorCode, GenBindingsError, type ProviderRequest } from "@gen-bindings/schema";

interface Diagnosis {
  readonly code: ErrorCode;
  readonly sign: RegExp;
  readonly problem: (request: ProviderRequest) => string;
  readonly remedy: string;
}

const DIAGNOSES: readonly Diagnosis[] = [
  {
    code: "version-not-found",
    sign: /no available releases match|does not have a package available for your current platform/,
    problem: ({ source, constraint }) =>
      `No release of ${source} for this platform matches ${constraint ?? "any version"}.`,
    remedy:
      "Choose a version that the registry or your mirror has, or leave it out for the newest. 1.2 means 1.2.0; a range is ~> 1.2.",
  },
  {
    code: "provider-not-found",
    sign: /was not found in any of the search locations|does not have a provider named|does not offer a \w+ provider registry/,
    problem: ({ source }) => `There is no provider ${source} in the registry or your mirrors.`,
    remedy: "Check its spelling and namespace, as in upcloudltd/upcloud. A name alone means hashicorp/NAME.",
  },
  {
    code: "fetch-failed",
    sign: /requires authentication|rejected the given authentication|\b40[13] (?:Unauthorized|Forbidden)/,
    problem: ({ source }) => `The registry of ${source} refused the request.`,
    remedy: "Run `terraform login HOST`, or set TF_TOKEN_<host>.",
  },
  {
    code: "network",
    sign: /dial tcp|could not connect|no such host|connection re(?:fused|set)|i\/o timeout|deadline exceeded|proxyconnect|x509:|request failed|giving up after/,
    problem: ({ source }) => `Cannot reach the registry or mirror for ${source}.`,
    remedy: "Check the network and HTTPS_PROXY. Without a network, use --offline, a filesystem mirror, or --schema.",
  },
];

/** Our own message for what Terraform said, with its words below. */
export function explainFailure(request: ProviderRequest, command: string, stderr: string): GenBindingsError {
  // Terraform wraps its lines at any word.
  const plain = stripVTControlCharacters(stderr);
  const said = plain
    .slice(Math.max(0, plain.indexOf("Error: ")))
    .replace(/[\s│╷╵]+/g, " ")
    .trim();
  const details = `\n${command} said: ${said.slice(0, 600) || "nothing"}`;
  const diagnosis = DIAGNOSES.find(({ sign }) => sign.test(said));
  if (diagnosis) return new GenBindingsError(diagnosis.code, diagnosis.problem(request) + details, diagnosis.remedy);
  const remedy = "Check that `terraform init` works for this provider, or give a saved schema with --schema.";
  return new GenBindingsError("fetch-failed", `Cannot read the schema of ${request.source}.${details}`, remedy);
}
