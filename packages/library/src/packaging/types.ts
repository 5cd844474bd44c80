import type { GeneratedFile } from "@gen-bindings/output";
import type { Provider } from "@gen-bindings/schema";
import type { TargetRequest } from "../targets/types";

/** One provider's package in one language. It serves wherever a target's request does: `providers` is `[provider]`. */
export interface PackageRequest extends TargetRequest {
  readonly provider: Provider;
  /** The name that was given for this language, or else the general one. The packager checks it. */
  readonly name: string;
  /** Whether it was given for this language. A general name may be an npm name, to derive this language's from. */
  readonly isOwnName: boolean;
  /** The name of the npm package, which is also the jsii assembly's, if one was given. */
  readonly npmName: string | undefined;
  /** Every `--name`, for a package that must know those of other languages. */
  readonly givenNames: readonly string[];
  /** A semantic version. */
  readonly version: string;
  /** One line. */
  readonly description: string;
  /** An SPDX expression. */
  readonly license: string | undefined;
  /** The URL of a git repository. */
  readonly repository: string | undefined;
}

export interface PreparedPackage {
  /** What it is published as. */
  readonly name: string;
  /** Relative to the package's own folder. */
  readonly files: Iterable<GeneratedFile>;
  /** The manifest, without which a half-written package cannot be published. */
  readonly keystone: string;
  /** A line of code that imports the installed package. */
  readonly import: string;
  /** Removes scratch files once the package is written. */
  readonly dispose?: () => void;
}

/** Makes the files of a publishable project. It writes nothing into the output folder. */
export type Packager = (request: PackageRequest) => PreparedPackage | Promise<PreparedPackage>;
