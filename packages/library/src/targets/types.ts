import type { ImportExtension, Override } from "@gen-bindings/generator";
import type { Output } from "@gen-bindings/output";
import type { Provider } from "@gen-bindings/schema";

export const LANGUAGES = ["typescript", "javascript", "python", "go", "java", "csharp"] as const;
export const RUNTIMES = ["cdktf", "cdktn", "pulumi"] as const;
export const IMPORT_EXTENSIONS = ["none", "js", "ts"] as const;

export type Language = (typeof LANGUAGES)[number];
export type Runtime = (typeof RUNTIMES)[number];

/** The options that say what is printed. */
export interface TargetOptions {
  /** Patterns for Terraform type names, such as `aws_eks_*`. The provider class always comes along. */
  readonly only?: readonly string[] | undefined;
  /** Pins shapes and names. Each must match something in one of the providers. */
  readonly overrides?: readonly Override[] | undefined;
  /** What relative imports end with in TypeScript. The default follows cdktf.json and package.json. */
  readonly importExtension?: ImportExtension | undefined;
  /** The release of Pulumi's `terraform-provider` plugin that a Pulumi SDK asks for. */
  readonly pulumiPluginVersion?: string | undefined;
}

/** One language's bindings for some providers. */
export interface TargetRequest extends TargetOptions {
  readonly providers: readonly Provider[];
  readonly language: Language;
  readonly runtime: Runtime;
  /** `--out` as it was given, if it was. */
  readonly out: string | undefined;
  /** The folder that `out` is relative to. */
  readonly cwd: string;
  /** The providers that the config file gives as objects. `cdktf get` puts their Go in another place. */
  readonly listedAsObjects?: readonly string[] | undefined;
  /** Stops a program that the target has started. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress: (message: string) => void;
  readonly onWarning: (message: string) => void;
}

export interface PreparedOutput {
  /** The absolute folder that the output's paths are relative to. */
  readonly folder: string;
  readonly output: Output;
  /** By provider name: a line of code that imports the bindings. */
  readonly imports: ReadonlyMap<string, string>;
  /** Removes scratch files once the output is written or checked. */
  readonly dispose?: () => void;
}

/** Makes the files of a language and runtime. It writes nothing into the output folder. */
export type Target = (request: TargetRequest) => PreparedOutput | Promise<PreparedOutput>;
