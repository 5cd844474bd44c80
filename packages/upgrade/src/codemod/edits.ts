import { ts } from "ts-morph";

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Orders edits that start at one place: what closes, from the inside out, then what opens, from the outside in. */
  readonly rank: number;
}

/** Where several wrap one node, a later layer goes around an earlier one. */
const LAYERS = ["read", "copy", "value", "key"] as const;

/** Changes to the text of files. Everything between them, comments included, stays as it is. */
export class Edits {
  private readonly byFile = new Map<ts.SourceFile, Map<string, Edit>>();

  private readonly speltOut = new Set<ts.Node>();

  get files(): ts.SourceFile[] {
    return [...this.byFile.keys()];
  }

  /** The same edit twice counts once. */
  splice(file: ts.SourceFile, start: number, end: number, text: string, rank: number = Number.MAX_SAFE_INTEGER): void {
    const edits = this.byFile.get(file) ?? new Map<string, Edit>();
    if (start < end || text !== "")
      this.byFile.set(file, edits.set(`${start} ${end} ${rank} ${text}`, { start, end, text, rank }));
  }

  replace(node: ts.Node, text: string): void {
    this.splice(node.getSourceFile(), node.getStart(), node.end, text);
    this.spellOut(node);
  }

  wrap(node: ts.Node, layer: (typeof LAYERS)[number], before: string, after: string): void {
    const file = node.getSourceFile();
    const size = node.getWidth() * LAYERS.length + LAYERS.indexOf(layer);
    this.splice(file, node.getStart(), node.getStart(), before, 2 ** 40 - size);
    this.splice(file, node.end, node.end, after, size);
    this.spellOut(node);
  }

  /** Gives a shorthand property a key of its own, as its value is changing. The first key given counts. */
  spellOut(value: ts.Node, key: string = value.getText()): void {
    if (!ts.isShorthandPropertyAssignment(value.parent) || this.speltOut.has(value)) return;
    this.speltOut.add(value);
    this.wrap(value, "key", `${key}: `, "");
  }

  apply(file: ts.SourceFile): string {
    let text = "";
    for (const { kept, inserted } of this.pieces(file)) text += file.text.slice(...kept) + inserted;
    return text;
  }

  /** The offset in the old text for one in the new. */
  originOf(file: ts.SourceFile, offset: number): number {
    let rest = offset;
    for (const { kept, inserted } of this.pieces(file)) {
      if (rest < kept[1] - kept[0] + inserted.length) return Math.min(kept[0] + rest, kept[1]);
      rest -= kept[1] - kept[0] + inserted.length;
    }
    return file.text.length;
  }

  /** The offset in the new text for one in the old. */
  destinationOf(file: ts.SourceFile, offset: number): number {
    let length = 0;
    for (const { kept, inserted } of this.pieces(file)) {
      if (offset <= kept[1]) return length + Math.max(0, offset - kept[0]);
      length += kept[1] - kept[0] + inserted.length;
    }
    return length;
  }

  private *pieces(file: ts.SourceFile): Generator<{ kept: [start: number, end: number]; inserted: string }> {
    const edits = [...(this.byFile.get(file)?.values() ?? [])].sort((a, b) => a.start - b.start || a.rank - b.rank);
    let at = 0;
    for (const { start, end, text } of edits) {
      yield { kept: [at, Math.max(at, start)], inserted: text };
      at = Math.max(at, end);
    }
    yield { kept: [at, file.text.length], inserted: "" };
  }
}
