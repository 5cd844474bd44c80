import { commentText, type Docs } from "@gen-bindings/generator";
import type * as spec from "@jsii/spec";

const SHORT_PARAGRAPH_WORDS = 20;
/** Characters that XML cannot hold, at which pacmak would stop. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;
const FIRST_SENTENCE = /^[^!?.;]+[!?.;][ \n]/;

function printable(text: string): string {
  return commentText(text).replace(UNPRINTABLE, " ");
}

/** What jsii reads from the comment that we print in TypeScript. */
export function assemblyDocs({ text, deprecated, link }: Docs): spec.Docs {
  const docs = splitText(text);
  if (link !== undefined) docs.see = link;
  if (deprecated !== undefined) {
    docs.deprecated = printable(deprecated);
    docs.stability = "deprecated" as spec.Stability;
  }
  return docs;
}

/** jsii's summary is a short first paragraph, or else the first sentence. The rest are remarks. */
export function splitText(raw: string): spec.Docs {
  const text = printable(raw);
  if (text === "") return {};
  const paragraphEnd = text.indexOf("\n\n");
  const paragraph = paragraphEnd < 0 ? text : text.slice(0, paragraphEnd);
  const isShort = paragraphEnd >= 0 && paragraph.split(" ").length < SHORT_PARAGRAPH_WORDS;
  const start = isShort ? paragraph : (FIRST_SENTENCE.exec(text)?.[0] ?? paragraph);
  const line = start.trim().replaceAll("\n", " ");
  const summary = /[!?.;]$/.test(line) ? line : `${line}.`;
  const remarks = text.slice(start.length).trim();
  return remarks === "" ? { summary } : { summary, remarks };
}
