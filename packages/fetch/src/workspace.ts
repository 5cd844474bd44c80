import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { GenBindingsError, LIMITS, type ProviderRequest, tooLarge } from "@gen-bindings/schema";
import type { Binary } from "./binary";
import { terraformEnvironment } from "./environment";
import { explainFailure } from "./failures";

export interface RunLimits {
  /** For all that Terraform does for one provider. The default is 600. */
  readonly timeoutSeconds?: number | undefined;
  /** Stops Terraform and removes its scratch folder. */
  readonly signal?: AbortSignal | undefined;
}

export interface Finished {
  readonly failure: GenBindingsError | undefined;
  readonly stdout: Buffer;
}

/** A scratch folder whose configuration requires one provider. */
export class Workspace {
  readonly folder: string;
  /** Added to the user's variables. */
  readonly variables: NodeJS.ProcessEnv = {};
  private readonly binary: Binary;
  private readonly request: ProviderRequest;
  private readonly signal: AbortSignal | undefined;
  private readonly seconds: number;
  private readonly deadline: number;

  constructor(binary: Binary, request: ProviderRequest, limits: RunLimits) {
    this.binary = binary;
    this.request = request;
    this.signal = limits.signal;
    this.seconds = limits.timeoutSeconds ?? 600;
    this.deadline = Date.now() + this.seconds * 1000;
    this.folder = mkdtempSync(join(tmpdir(), "gen-bindings-"));
    const required = { wanted: { source: request.source, version: request.constraint } };
    writeFileSync(join(this.folder, "main.tf.json"), JSON.stringify({ terraform: { required_providers: required } }));
    // Terraform takes this folder for a mirror, but looks for it where it runs.
    const impliedMirror = join("terraform.d", "plugins");
    if (existsSync(impliedMirror)) {
      mkdirSync(join(this.folder, "terraform.d"));
      symlinkSync(resolve(impliedMirror), join(this.folder, impliedMirror), "junction");
    }
  }

  /** A failure of Terraform's is returned. Running out of time and being stopped are thrown. */
  async attempt(...parameters: string[]): Promise<Finished> {
    const { execa } = await import("execa");
    const command = `${basename(this.binary.path)} ${parameters[0]}`;
    const result = await execa(this.binary.path, parameters, {
      cwd: this.folder,
      env: { ...terraformEnvironment(this.folder), ...this.variables },
      extendEnv: false,
      stdin: "ignore",
      encoding: "buffer",
      maxBuffer: LIMITS.bytes,
      timeout: Math.max(1, this.deadline - Date.now()),
      forceKillAfterDelay: 2000,
      reject: false,
      ...(this.signal && { cancelSignal: this.signal }),
    });
    if (this.signal?.aborted) throw new GenBindingsError("interrupted", "Interrupted.", "Nothing was changed.");
    if (result.timedOut) {
      const message = `${command} for ${this.request.source} passed the time limit of ${this.seconds} s.`;
      throw new GenBindingsError("timeout", message, "Check the network, or raise the limit with --timeout SECONDS.");
    }
    if (result.isMaxBuffer) throw tooLarge(`The output of ${command}`);
    const said = (): string => Buffer.from(result.stderr ?? []).toString() || (result.originalMessage ?? "");
    return {
      failure: result.failed ? explainFailure(this.request, command, said()) : undefined,
      stdout: Buffer.from(result.stdout ?? []),
    };
  }

  async run(...parameters: string[]): Promise<Buffer> {
    const { failure, stdout } = await this.attempt(...parameters);
    if (failure) throw failure;
    return stdout;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
