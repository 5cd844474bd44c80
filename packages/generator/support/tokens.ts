import * as cdktf from "cdktf";
import type * as constructs from "constructs";

export type Data = Record<string, any>;

/** The token that a value is, in any of its encodings. Text that only contains tokens is none. */
export function tokenOf(value: unknown): cdktf.IResolvable | undefined {
  if (cdktf.Tokenization.isResolvable(value)) return value;
  if (typeof value === "string") {
    const fragments = cdktf.Tokenization.reverseString(value);
    return fragments.length === 1 ? fragments.firstToken : undefined;
  }
  return typeof value === "object" && cdktf.Token.isUnresolved(value)
    ? cdktf.Tokenization.reverse(value)[0]
    : undefined;
}

/** An array or object whose content is known now. */
export function isLiteral(value: unknown): value is Data {
  return typeof value === "object" && value !== null && tokenOf(value) === undefined;
}

export function mapValues(data: Data, map: (value: any, key: string) => unknown): Data {
  const mapped: Data = {};
  for (const key of Object.keys(data)) mapped[key] = map(data[key], key);
  return mapped;
}

export function lazy(resolve: (context: cdktf.IResolveContext) => unknown): cdktf.IResolvable {
  const token: cdktf.IResolvable = { creationStack: [], resolve, toString: () => cdktf.Token.asString(token) };
  return token;
}

/** A Terraform expression, from its text and the tokens in it. */
export function expression(...parts: (string | cdktf.IResolvable)[]): cdktf.IResolvable {
  return lazy((context) => {
    const isInner = context.suppressBraces;
    context.suppressBraces = true;
    const text = parts.map((part) => (typeof part === "string" ? part : context.resolve(part))).join("");
    return isInner ? text : `\${${text}}`;
  });
}

export function resolveNow(value: unknown, scope: constructs.IConstruct): any {
  const resolver = new cdktf.DefaultTokenResolver(new cdktf.StringConcat());
  return cdktf.Tokenization.resolve(value, { scope, resolver, preparing: false });
}

/** What `iterator.dynamic(content)` gives. The runtime does not export its class. */
export interface Iteration {
  readonly iterator: cdktf.TerraformIterator;
  readonly content: Data;
}

export function iterationOf(value: unknown): Iteration | undefined {
  const token = tokenOf(value);
  return token && "iterator" in token && "content" in token ? (token as unknown as Iteration) : undefined;
}

export function forEachOf(iterator: cdktf.ITerraformIterator | undefined): unknown {
  return (iterator as any)?._getForEachExpression();
}

/** The literal behind a token such as a `Lazy`, or the iteration. A token for an expression comes back as it is. */
export function lookBehind(value: unknown, scope: constructs.IConstruct): unknown {
  let found = value;
  const probe = lazy((context) => {
    for (let token = tokenOf(found); token && !iterationOf(token); token = tokenOf(found))
      found = token.resolve(context);
    return null;
  });
  resolveNow(probe, scope);
  return typeof found === "string" ? value : found;
}

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_][\w-]*$/.test(name);
}

const ESCAPES: Data = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Makes text fit between HCL's quotes. It leaves `${` as it is. */
export function escapeQuoted(text: string): string {
  return text.replace(
    /["\\]|[^ -\uffff]/g,
    (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** An HCL string that means exactly this text. */
export function quote(text: string): string {
  return `"${escapeQuoted(text).replace(/([$%])\{/g, "$1$1{")}"`;
}

/** How a number token reads once it is part of a text. */
const NUMBER_TOKEN = /(-\d\.\d+e\+\d{3})/;

/** An expression for a text, which may have tokens in it. */
export function asText(text: string): cdktf.IResolvable {
  const pieces: unknown[] = [];
  const fragments = cdktf.Tokenization.reverseString(text);
  fragments.join({ join: (left, right) => pieces.push(...(pieces.length === 0 ? [left, right] : [right])) });
  const parts: (string | cdktf.IResolvable)[] = [];
  for (const piece of pieces.length > 0 ? pieces : [text]) {
    const token = tokenOf(piece);
    if (token) parts.push(token);
    else
      for (const part of String(piece).split(NUMBER_TOKEN).filter(Boolean))
        parts.push(numberTokenIn(part) ?? quote(part));
  }
  if (parts.length <= 1) return expression(parts[0] ?? '""');
  // A template would do, but the runtime warns of one inside a call.
  const items = parts.map((part, index) => expression(index > 0 ? ", " : "", part));
  return expression('join("", [', ...items, "])");
}

function numberTokenIn(text: string): cdktf.IResolvable | undefined {
  return NUMBER_TOKEN.test(text) ? cdktf.Tokenization.reverseNumber(Number(text)) : undefined;
}
