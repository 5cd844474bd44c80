import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GenBindingsError, systemCode } from "@gen-bindings/schema";

const WAIT_MS = 120_000;
/** A process on another machine cannot be asked whether it lives, and process numbers come round again. */
const ABANDONED_MS = 600_000;
const CLAIM = /^lock-(\d+)-[0-9a-f]+-(.*)$/;

/**
 * Waits until no other run works in `folder`, and gives the function that lets the next one in.
 * Each run leaves a claim and then looks for others, so two never pass together, even over a dead run's claim.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const host = encodeURIComponent(hostname());
  const own = `lock-${process.pid}-${randomBytes(4).toString("hex")}-${host}`;
  const release = (): void => rmSync(join(folder, own), { force: true });
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, own), "");
    const rival = readdirSync(folder).find((name) => name !== own && isLiveClaim(folder, name, host));
    if (rival === undefined) return release;
    release();
    if (Date.now() > deadline) {
      throw new GenBindingsError(
        "output-locked",
        `Another run of gen-bindings has been writing to this folder for ${WAIT_MS / 1000} s.`,
        `Let it finish. If none is running, delete ${join(folder, rival)}.`,
      );
    }
    await sleep(20 + Math.random() * 80);
  }
}

function isLiveClaim(folder: string, name: string, host: string): boolean {
  const [, pid, claimHost] = CLAIM.exec(name) ?? [];
  if (pid === undefined) return false;
  const age = Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (age < ABANDONED_MS && (claimHost !== host || isRunning(Number(pid)))) return true;
  rmSync(join(folder, name), { force: true });
  return false;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}
