import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

/** Below this, starting a thread costs more than it saves. */
const FILES_BEFORE_THREAD = 100;
const SLOTS = 8;
const SLOT_BYTES = 1 << 20;

type Batch = [file: string, start: number, end: number][];

const THREAD = `
const { mkdirSync, writeFileSync } = require("node:fs");
const { parentPort, workerData: { bytes, busy } } = require("node:worker_threads");
let made;
parentPort.on("message", (message) => {
  if (!message) return parentPort.close();
  for (const [file, start, end] of message.batch) {
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (folder !== made) mkdirSync(made = folder, { recursive: true });
    writeFileSync(file, bytes.subarray(start, end));
  }
  Atomics.store(busy, message.slot, 0);
});`;

/**
 * Writes files into a folder. Making thousands of them takes the system about as long as printing takes us, so a
 * second thread does it meanwhile. When that one is behind, this one writes too.
 */
export class Staging {
  private readonly folder: string;
  private thread: WriterThread | undefined = undefined;
  private count = 0;
  private made = "";

  constructor(folder: string) {
    this.folder = folder;
  }

  write(path: string, bytes: Uint8Array): void {
    const file = `${this.folder}/${path}`;
    if (++this.count === FILES_BEFORE_THREAD) this.thread = new WriterThread();
    if (this.thread?.take(file, bytes)) return;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (folder !== this.made) mkdirSync(folder, { recursive: true });
    this.made = folder;
    writeFileSync(file, bytes);
  }

  /** Waits until nothing is being written any more, and throws if a write failed. */
  async finish(): Promise<void> {
    await this.thread?.finish();
  }
}

class WriterThread {
  private readonly bytes = Buffer.from(new SharedArrayBuffer(SLOTS * SLOT_BYTES));
  private readonly busy = new Int32Array(new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT));
  private readonly worker: Worker;
  private slot = 0;
  private used = 0;
  private batch: Batch = [];

  constructor() {
    this.worker = new Worker(THREAD, { eval: true, execArgv: [], workerData: { bytes: this.bytes, busy: this.busy } });
  }

  take(file: string, bytes: Uint8Array): boolean {
    if (bytes.length > SLOT_BYTES) return false;
    if (this.used + bytes.length > SLOT_BYTES) this.send();
    if (Atomics.load(this.busy, this.slot) !== 0) return false;
    const start = this.slot * SLOT_BYTES + this.used;
    // `set` would copy into shared memory a word at a time.
    if (bytes.length > 0) this.bytes.fill(bytes, start, start + bytes.length);
    this.batch.push([file, start, start + bytes.length]);
    this.used += bytes.length;
    return true;
  }

  async finish(): Promise<void> {
    this.send();
    this.worker.postMessage(undefined);
    await once(this.worker, "exit");
  }

  private send(): void {
    if (this.batch.length === 0) return;
    Atomics.store(this.busy, this.slot, 1);
    this.worker.postMessage({ slot: this.slot, batch: this.batch });
    this.slot = (this.slot + 1) % SLOTS;
    this.used = 0;
    this.batch = [];
  }
}
