import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { quickGzip } from "../src/gzip";

test("zlib unpacks what was packed, with matches of every length and distance", () => {
  const piece = fc.record({
    bytes: fc.uint8Array({ maxLength: 300, size: "max" }),
    gap: fc.nat(40_000),
    times: fc.nat(3),
  });
  const property = fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
    const parts = pieces.flatMap(({ bytes, gap, times }) => [bytes, Buffer.alloc(gap), ...Array(times).fill(bytes)]);
    const input = Buffer.concat(parts);
    expect(gunzipSync(quickGzip(input)).equals(input)).toBe(true);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test("repeated text shrinks", () => {
  expect(quickGzip(Buffer.from('{"kind":"class"},'.repeat(1000))).length).toBeLessThan(300);
});
