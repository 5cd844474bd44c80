import { crc32 } from "node:zlib";

// A large provider has 75 MB to pack. What zlib writes varies with its release and the processor, and fflate, which is
// the same everywhere, would take as long as all the rest. This is deflate (RFC 1951) with its fixed codes and one try
// at each match.

/** Deflate, no time, and an unknown system. */
const HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
const LAST_BLOCK_WITH_FIXED_CODES = 0b011;
const END_OF_BLOCK = 256;
const WINDOW = 32_768;
const SHORTEST_MATCH = 8;
const LONGEST_MATCH = 257;
const HASH_BITS = 14;

function reversed(code: number, width: number): number {
  return Number.parseInt([...code.toString(2).padStart(width, "0")].reverse().join(""), 2);
}

/** Each range of symbols: where it ends, the width of its codes, and what is added to a symbol to get its code. */
const FIXED_CODES = [
  [144, 8, 0x30],
  [256, 9, 0x190 - 144],
  [280, 7, -256],
  [288, 8, 0xc0 - 280],
] as const;
const rangeOf = (symbol: number): readonly [number, number, number] =>
  FIXED_CODES.find(([end]) => symbol < end) ?? FIXED_CODES[3];
const WIDTHS = Uint8Array.from({ length: 288 }, (_, symbol) => rangeOf(symbol)[1]);
const CODES = Uint16Array.from(WIDTHS, (width, symbol) => reversed(symbol + rangeOf(symbol)[2], width));
const DISTANCE_CODES = Uint8Array.from({ length: 30 }, (_, symbol) => reversed(symbol, 5));

class BitWriter {
  readonly bytes: Buffer;
  length = 0;
  private pending = 0;
  private pendingWidth = 0;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafe(capacity);
  }

  write(value: number, width: number): void {
    this.pending |= value << this.pendingWidth;
    for (this.pendingWidth += width; this.pendingWidth >= 8; this.pendingWidth -= 8) {
      this.bytes[this.length++] = this.pending;
      this.pending >>>= 8;
    }
  }

  symbol(symbol: number): void {
    this.write(CODES[symbol] as number, WIDTHS[symbol] as number);
  }

  match(length: number, distance: number): void {
    const size = length - 3;
    const sizeBits = Math.max(0, 29 - Math.clz32(size));
    this.symbol(257 + 4 * sizeBits + (size >> sizeBits));
    this.write(size & ((1 << sizeBits) - 1), sizeBits);
    const back = distance - 1;
    const backBits = Math.max(0, 30 - Math.clz32(back));
    this.write(DISTANCE_CODES[2 * backBits + (back >> backBits)] as number, 5);
    this.write(back & ((1 << backBits) - 1), backBits);
  }
}

/** Gzip that is quick and gives the same bytes on every machine, at some cost in size. */
export function quickGzip(input: Buffer): Buffer {
  const out = new BitWriter(Math.ceil((input.length * 9) / 8) + 32);
  for (const byte of HEADER) out.write(byte, 8);
  out.write(LAST_BLOCK_WITH_FIXED_CODES, 3);
  const words = new DataView(input.buffer, input.byteOffset, input.length);
  const lastSeen = new Int32Array(1 << HASH_BITS).fill(-WINDOW - 1);
  let at = 0;
  while (at + SHORTEST_MATCH <= input.length) {
    const mixed = Math.imul(Math.imul(words.getInt32(at, true), 0x9e3779b1) ^ words.getInt32(at + 4, true), 0x85ebca6b);
    const slot = mixed >>> (32 - HASH_BITS);
    const from = lastSeen[slot] as number;
    lastSeen[slot] = at;
    const most = at - from > WINDOW ? 0 : Math.min(LONGEST_MATCH, input.length - at);
    let length = 0;
    while (length + 4 <= most && words.getInt32(from + length) === words.getInt32(at + length)) length += 4;
    while (length < most && input[from + length] === input[at + length]) length++;
    if (length < SHORTEST_MATCH) {
      out.symbol(input[at++] as number);
    } else {
      out.match(length, at - from);
      at += length;
    }
  }
  while (at < input.length) out.symbol(input[at++] as number);
  out.symbol(END_OF_BLOCK);
  // Completes the last byte, if one is begun.
  out.write(0, 7);
  const end = out.bytes.writeUInt32LE(input.length, out.bytes.writeUInt32LE(crc32(input), out.length));
  return Buffer.from(out.bytes.subarray(0, end));
}
