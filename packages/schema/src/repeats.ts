import { isAscii } from "node:buffer";

/**
 * Two thirds of a large schema repeat earlier blocks byte for byte. Comparing bytes is many times faster than parsing
 * them, so repeats are cut out before the JSON is parsed.
 */

/** Stands in the document for a block that was cut out. Its one key holds the block's index. */
export const BLOCK_INDEX = "\u0000block";

export interface CutSchema {
  readonly document: unknown;
  readonly blocks: readonly unknown[];
}

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Cut extends Span {
  readonly standIn: string;
  readonly height: number;
}

/** An object that is being read, and is a block or the whole document. */
interface Open {
  readonly start: number;
  readonly depth: number;
  readonly key: string;
  /** Its text so far, with stand-ins for the blocks in it. */
  text: string;
  copiedTo: number;
  deepest: number;
}

const MARK = '"block":{';
/** What comes before a block in Terraform's output, and tells blocks apart: the end of its name, and its nesting. */
const KEY_LENGTH = 36;
const SMALLEST_CUT = 400;
const MOST_CANDIDATES = 12;
/** In braces. Anything deeper is left whole, for the limit on nesting to judge. */
const DEEPEST = 120;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

/** Gives nothing unless `bytes` is valid JSON in Terraform's own layout, on one line. */
export function parseWithoutRepeats(bytes: Buffer): CutSchema | undefined {
  if (bytes[0] !== OPEN_BRACE || bytes[1] !== QUOTE) return undefined;
  try {
    const parts = new Cutter(bytes).cut();
    if (!parts) return undefined;
    const text = `[${parts.join(",")}]`;
    const blocks: unknown[] = JSON.parse(isAscii(bytes) ? text : Buffer.from(text, "latin1").toString());
    return blocks.length === parts.length ? { document: blocks.pop(), blocks } : undefined;
  } catch {
    return undefined;
  }
}

class Cutter {
  private readonly bytes: Buffer;
  /** The same bytes, one character each. */
  private readonly text: string;
  private readonly parts: string[] = [];
  private readonly earlier = new Map<string, Cut[]>();
  private readonly outer: Open[] = [];
  private open: Open = { start: 0, depth: 0, key: "", text: "", copiedTo: 0, deepest: 0 };

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.text = bytes.toString("latin1");
  }

  /** The text of each block that was cut out, and last that of the document. */
  cut(): string[] | undefined {
    const { bytes } = this;
    let depth = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
      } else if (byte === CLOSE_BRACE) {
        if (depth-- === this.open.depth) this.leave(at + 1);
      } else if (byte === OPEN_BRACE) {
        const end = bytes[at - 1] === COLON && bytes[at - 8] === QUOTE ? this.enter(at, depth + 1) : undefined;
        if (end !== undefined) at = end - 1;
        else if (++depth > this.open.deepest) this.open.deepest = depth;
      }
    }
    return depth === 0 && this.open.deepest <= DEEPEST
      ? [...this.parts, this.open.text + this.text.slice(this.open.copiedTo)]
      : undefined;
  }

  /** Gives the end of the object at `start` if it repeats an earlier block. */
  private enter(start: number, depth: number): number | undefined {
    const markStart = start + 1 - MARK.length;
    if (!this.text.startsWith(MARK, markStart)) return undefined;
    if (!this.text.startsWith('{"attributes"', start) && !this.text.startsWith('{"block_types"', start))
      return undefined;
    const key = this.text.slice(Math.max(0, markStart - KEY_LENGTH), markStart);
    for (const span of this.earlier.get(key) ?? []) {
      const end = start + span.end - span.start;
      const mayEqual = this.bytes[end - 1] === CLOSE_BRACE;
      if (!mayEqual || this.bytes.compare(this.bytes, span.start, span.end, start, end) !== 0) continue;
      this.replace({ start, end }, span.standIn);
      this.open.deepest = Math.max(this.open.deepest, depth + span.height);
      return end;
    }
    this.outer.push(this.open);
    this.open = { start, depth, key, text: "", copiedTo: start, deepest: depth };
    return undefined;
  }

  private leave(end: number): void {
    const { start, depth, key, text, copiedTo, deepest } = this.open;
    this.open = this.outer.pop() ?? this.open;
    this.open.deepest = Math.max(this.open.deepest, deepest);
    if (end - start < SMALLEST_CUT) return;
    const index = this.parts.push(text + this.text.slice(copiedTo, end)) - 1;
    const standIn = `{"\\u0000block":${index}}`;
    this.replace({ start, end }, standIn);
    const candidates = this.earlier.get(key) ?? [];
    if (candidates.unshift({ start, end, standIn, height: deepest - depth }) > MOST_CANDIDATES) candidates.pop();
    this.earlier.set(key, candidates);
  }

  private replace({ start, end }: Span, standIn: string): void {
    this.open.text += this.text.slice(this.open.copiedTo, start) + standIn;
    this.open.copiedTo = end;
  }
}
