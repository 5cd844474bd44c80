import { isAscii } from "node:buffer";

// Nine tenths of a large schema repeat earlier blocks and attributes byte for byte. Comparing bytes is many times
// faster than parsing them, so repeats are cut out before the JSON is parsed.

/** The one key of an object that stands for a block. It holds the block's index among the pieces. */
export const BLOCK_PIECE = "\u0000block";
/** Takes the place of a block's `attributes`, and holds their indexes. Each such piece is `[name, attribute]`. */
export const ATTRIBUTE_PIECES = "\u0000attributes";

export interface CutSchema {
  readonly document: unknown;
  readonly pieces: readonly unknown[];
}

interface EarlierBlock {
  readonly start: number;
  readonly end: number;
  readonly standIn: string;
  readonly height: number;
}

const MARK = '"block":{';
const ATTRIBUTES = '{"attributes":{"';
const BLOCK_TYPES = '{"block_types":{"';
/** What comes before a block in Terraform's output, and tells blocks apart: the end of its name, and its nesting. */
const KEY_LENGTH = 36;
const SMALLEST_CUT = 400;
const MOST_CANDIDATES = 12;
/** In blocks. Anything deeper is left whole, for the limit on nesting to judge. */
const DEEPEST = 32;
/** One with no escapes, and not all digits, which JSON.parse would put first. */
const PLAIN_NAME = /^"(?!\d+")([^"\\]+)":\{/;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

/** Gives nothing unless `bytes` is valid JSON in Terraform's own layout: on one line, with sorted attributes. */
export function parseWithoutRepeats(bytes: Buffer): CutSchema | undefined {
  if (bytes[0] !== OPEN_BRACE || bytes[1] !== QUOTE) return undefined;
  try {
    const texts = new Cutter(bytes).cut();
    const text = `[${texts.join(",")}]`;
    const pieces: unknown[] = JSON.parse(isAscii(bytes) ? text : Buffer.from(text, "latin1").toString());
    return pieces.length === texts.length ? { document: pieces.pop(), pieces } : undefined;
  } catch {
    return undefined;
  }
}

/** Throws at anything that it does not expect. */
class Cutter {
  private readonly bytes: Buffer;
  /** The same bytes, one character each. */
  private readonly text: string;
  private readonly pieces: string[] = [];
  private readonly blocks = new Map<string, EarlierBlock[]>();
  private readonly attributes = new Map<string, { readonly index: number; readonly name: string }>();
  private at = 0;
  /** How many levels of blocks the last block has. */
  private height = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.text = bytes.toString("latin1");
  }

  /** The text of each piece, and last that of the document. */
  cut(): string[] {
    this.at = 1;
    const document = `{${this.restOfObject()}${this.text.slice(this.at)}`;
    return [...this.pieces, document];
  }

  /** Reads through the brace that closes the current object, and gives that text with stand-ins for its blocks. */
  private restOfObject(): string {
    const { text } = this;
    let result = "";
    let copiedTo = this.at;
    let height = 0;
    for (let depth = 1; depth > 0; ) {
      const brace = nextBrace(this.bytes, this.at);
      this.at = brace + 1;
      if (this.bytes[brace] === CLOSE_BRACE) {
        depth--;
      } else if (
        text.startsWith(MARK, this.at - MARK.length) &&
        (text.startsWith(ATTRIBUTES, brace) || text.startsWith(BLOCK_TYPES, brace))
      ) {
        result += text.slice(copiedTo, brace) + this.block(brace);
        copiedTo = this.at;
        height = Math.max(height, this.height);
      } else {
        depth++;
      }
    }
    this.height = height + 1;
    if (height > DEEPEST) throw new RangeError("Too deep");
    return result + text.slice(copiedTo, this.at);
  }

  private block(start: number): string {
    const { bytes, text } = this;
    const key = text.slice(Math.max(0, start - MARK.length - KEY_LENGTH), start - MARK.length);
    const candidates = this.blocks.get(key) ?? [];
    for (const earlier of candidates) {
      const end = start + earlier.end - earlier.start;
      if (bytes[end - 1] !== CLOSE_BRACE || bytes.compare(bytes, earlier.start, earlier.end, start, end) !== 0)
        continue;
      this.at = end;
      this.height = earlier.height;
      return earlier.standIn;
    }
    const attributes = text.startsWith(ATTRIBUTES, start) ? this.attributeIndexes(start + ATTRIBUTES.length - 1) : "";
    const own = `{${attributes}${this.restOfObject()}`;
    if (this.at - start < SMALLEST_CUT) return own;
    const standIn = `{"\\u0000block":${this.pieces.push(own) - 1}}`;
    if (candidates.unshift({ start, end: this.at, standIn, height: this.height }) > MOST_CANDIDATES) candidates.pop();
    this.blocks.set(key, candidates);
    return standIn;
  }

  private attributeIndexes(first: number): string {
    const indexes: number[] = [];
    let previous = "";
    let end = first - 1;
    do {
      const start = end + 1;
      end = endOfObject(this.bytes, start);
      const entry = this.text.slice(start, end);
      const { index, name } = this.attributes.get(entry) ?? this.newAttribute(entry);
      // In any other order a name might come twice, which JSON.parse must settle.
      if (name <= previous) throw new RangeError("Not sorted");
      previous = name;
      indexes.push(index);
    } while (this.bytes[end] === COMMA);
    if (this.bytes[end] !== CLOSE_BRACE) throw new SyntaxError("Not closed");
    this.at = end + 1;
    return `"\\u0000attributes":[${indexes.join(",")}]`;
  }

  private newAttribute(entry: string): { index: number; name: string } {
    const name = PLAIN_NAME.exec(entry)?.[1];
    if (name === undefined) throw new SyntaxError("An unusual name");
    const attribute = { index: this.pieces.push(`["${name}",${entry.slice(name.length + 3)}]`) - 1, name };
    this.attributes.set(entry, attribute);
    return attribute;
  }
}

/** The next brace that is not in a string. */
function nextBrace(bytes: Buffer, start: number): number {
  const { length } = bytes;
  for (let at = start; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_BRACE || byte === CLOSE_BRACE) {
      return at;
    }
  }
  throw new SyntaxError("Cut off");
}

/** Where the first object from `start` on ends. */
function endOfObject(bytes: Buffer, start: number): number {
  let at = start;
  let depth = 0;
  do {
    at = nextBrace(bytes, at) + 1;
    depth += bytes[at - 1] === OPEN_BRACE ? 1 : -1;
  } while (depth > 0);
  return at;
}
