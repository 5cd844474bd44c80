/** Control and direction marks, backticks, and the `##[` with which a CI runner's old commands start anywhere in a line. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}`]|(?<=##)\[/gu;

/** Outside text as one line that a terminal, a log and a Markdown code span all show as it is. */
export function inert(text: string): string {
  return text.replace(UNSAFE, (mark) =>
    mark
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );
}

/** A name or the schema's own words, for a message. */
export function code(text: string): string {
  return `\`${inert(text) || " "}\``;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
