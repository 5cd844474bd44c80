import * as core from "@actions/core";
import { inert } from "@gen-bindings/upgrade";

// The runner reads commands from the log, and our messages quote schemas. So all of them go through here.

function harmless(text: string): string {
  const lines = text.split(/\r?\n/).map((line) => line.replace(/[^`]+/g, inert).replace(/^\s*(?=::)/, "> "));
  return lines.join("\n");
}

const warned = new Set<string>();

export function info(text: string): void {
  core.info(harmless(text));
}

export function warn(text: string): void {
  if (!warned.has(text)) core.warning(harmless(text));
  warned.add(text);
}

export function fail(text: string): void {
  core.setFailed(harmless(text));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
