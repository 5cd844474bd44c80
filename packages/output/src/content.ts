import { crc32, gunzipSync } from "node:zlib";
import { withoutCarriageReturns } from "./disk";

// A file is judged by what it holds. A checkout may change line ends, and how zlib packs differs between builds of Node.js.

const GZIP_TRAILER = 8;

function isArchive(path: string, bytes: Uint8Array): boolean {
  return path.endsWith(".tgz") && bytes.length > GZIP_TRAILER && bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The CRC-32 of the content. An archive ends with it. */
export function checksumOf(path: string, bytes: Uint8Array): number {
  if (!isArchive(path, bytes)) return crc32(bytes);
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - GZIP_TRAILER, true);
}

export function hasContent(path: string, current: Buffer, bytes: Uint8Array): boolean {
  if (current.equals(bytes)) return true;
  if (!isArchive(path, bytes)) return withoutCarriageReturns(current).equals(bytes);
  try {
    return checksumOf(path, current) === checksumOf(path, bytes) && gunzipSync(current).equals(gunzipSync(bytes));
  } catch {
    return false;
  }
}
