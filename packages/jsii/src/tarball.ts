import { type Plan, printJavaScript } from "@gen-bindings/generator";
import type { GeneratedFile } from "@gen-bindings/output";
import { gzipSync as portableGzip } from "fflate";
import { type AssemblyOptions, assemblyBytes, UNVERSIONED } from "./assembly";
import { quickGzip } from "./gzip";
import { DEPENDENCIES } from "./runtimes";

const BLOCK = 512;
const NAME_LIMIT = 100;
/** The time that npm gives every file. Some unpackers refuse zero. */
const MODIFIED = 499_162_500;
/** The JavaScript of another jsii library names modules as it would in the npm package, where they lie in `lib`. */
const EXPORTS = {
  ".": "./index.js",
  "./package.json": "./package.json",
  "./lib": "./index.js",
  "./lib/index": "./index.js",
  "./lib/*.js": "./*.js",
  "./lib/*/index": "./*/index.js",
  "./lib/*": "./*/index.js",
  "./*": "./*/index.js",
};

/** What the jsii kernel needs of a package: its manifest, the assembly without docs, and the CommonJS. */
export function* runtimeFiles(plan: Plan, options: AssemblyOptions): Iterable<GeneratedFile> {
  const { name, version = UNVERSIONED, modules } = options;
  const manifest = { name, version, main: "index.js", exports: EXPORTS, peerDependencies: DEPENDENCIES[plan.runtime] };
  yield { path: "package.json", content: `${JSON.stringify(manifest)}\n` };
  yield { path: ".jsii", content: assemblyBytes(plan, options, false) };
  yield* printJavaScript(plan, { modules, declarations: false, assembly: { name, version } });
}

/** The package that a program in another language hands to the kernel. */
export function runtimeTarball(plan: Plan, options: AssemblyOptions): Buffer {
  return packTarball(runtimeFiles(plan, options));
}

/** The same, but smaller and slower to make. Both have equal bytes everywhere, which zlib would not give. */
export function portableTarball(plan: Plan, options: AssemblyOptions): Buffer {
  return Buffer.from(portableGzip(tar(runtimeFiles(plan, options)), { mtime: 0 }));
}

/** The file name under which pacmak's code looks for it. */
export function tarballName({ name, version = UNVERSIONED }: AssemblyOptions): string {
  return `${name.slice(name.indexOf("/") + 1)}@${version}.jsii.tgz`;
}

/** An npm tarball that holds no time, owner or system. */
export function packTarball(files: Iterable<GeneratedFile>): Buffer {
  return quickGzip(tar(files));
}

function tar(files: Iterable<GeneratedFile>): Buffer {
  const parts: Uint8Array[] = [];
  const add = (path: string, type: string, bytes: Uint8Array): void => {
    parts.push(tarHeader(path, type, bytes.length), bytes, Buffer.alloc(-bytes.length & (BLOCK - 1)));
  };
  for (const { path, content } of files) {
    const name = `package/${path}`;
    if (Buffer.byteLength(name) > NAME_LIMIT) add("PaxHeader", "x", longNameRecord(name));
    add(name, "0", typeof content === "string" ? Buffer.from(content) : content);
  }
  return Buffer.concat([...parts, Buffer.alloc(2 * BLOCK)]);
}

/** A pax record starts with its own length, digits included. */
function longNameRecord(name: string): Buffer {
  const rest = ` path=${name}\n`;
  const size = Buffer.byteLength(rest);
  return Buffer.from(`${size + String(size + String(size).length).length}${rest}`);
}

function tarHeader(name: string, type: string, size: number): Buffer {
  const octal = (value: number, width: number): string => `${value.toString(8).padStart(width - 1, "0")}\0`;
  const header = Buffer.alloc(BLOCK);
  header.write(name, 0, NAME_LIMIT);
  const ownerAndGroup = octal(0, 8).repeat(2);
  const blankChecksum = " ".repeat(8);
  header.write(octal(0o644, 8) + ownerAndGroup + octal(size, 12) + octal(MODIFIED, 12) + blankChecksum + type, 100);
  header.write("ustar\u000000", 257);
  let checksum = 0;
  for (let index = 0; index < BLOCK; index++) checksum += header[index] as number;
  header.write(octal(checksum, 7), 148);
  return header;
}
