let showsProgress = false;

/** One line that the next message replaces. A log gets none. */
export function showProgress(message: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  clearProgress();
  process.stderr.write(`${message}...`.slice(0, (process.stderr.columns || 80) - 1));
  showsProgress = true;
}

function clearProgress(): void {
  if (showsProgress) process.stderr.write("\r\x1b[K");
  showsProgress = false;
}

export function printToStderr(text: string): void {
  clearProgress();
  process.stderr.write(`${text}\n`);
}

export function printResult(text: string): void {
  clearProgress();
  process.stdout.write(`${text}\n`);
}

export function printWarning(message: string): void {
  printToStderr(`warning: ${message}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
