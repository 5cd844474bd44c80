// Runs jsii-pacmak in a process of its own: `node driver.js PACMAK PACKAGE TARGET PACKED STREAM`.
import { closeSync, openSync, writevSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

interface Printer {
  files?: { filePath?: unknown; buffer?: unknown }[];
  closeFile(path: string): void;
}

const [pacmakFolder = "", packageFolder = "", target = "", packed = "", streamFile = ""] = process.argv.slice(2);
const fromPacmak = createRequire(join(pacmakFolder, "package.json"));
const stream = openSync(streamFile, "w");

/**
 * pacmak keeps every file until the end and then writes each, which is most of its memory and much of its time.
 * We take each as it is closed. If a later printer keeps them in another way, they are left to pacmak, and found on disk.
 */
function streamClosedFiles(printer: Printer): void {
  const { closeFile } = printer;
  printer.closeFile = function (this: Printer, path: string): void {
    closeFile.call(this, path);
    const { filePath, buffer } = this.files?.at(-1) ?? {};
    if (filePath !== path || typeof buffer !== "string") return;
    this.files?.pop();
    const [name, content, sizes] = [Buffer.from(path), Buffer.from(buffer), Buffer.alloc(8)];
    sizes.writeUInt32LE(name.length, 0);
    sizes.writeUInt32LE(content.length, 4);
    const written = writevSync(stream, [sizes, name, content]);
    if (written < sizes.length + name.length + content.length) throw new Error(`There is no room for ${streamFile}`);
  };
}

async function main(): Promise<void> {
  streamClosedFiles(fromPacmak("codemaker").CodeMaker.prototype);
  await fromPacmak(pacmakFolder).pacmak({
    argv: { "pack-command": `echo ${packed}` },
    codeOnly: true,
    fingerprint: false,
    inputDirectories: [packageFolder],
    // Code in a description is not TypeScript to translate.
    rosettaUnknownSnippets: "verbatim",
    targets: [target],
  });
  closeSync(stream);
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
