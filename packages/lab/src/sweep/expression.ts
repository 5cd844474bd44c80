/** A name or key, or an index. */
export type Step = string | number;

const CALL = /^(tolist|one|element|)\(/;
const ROOT = /^[A-Za-z_][\w-]*/;
const STEP = /^(?:\.([A-Za-z_][\w-]*)|\.(\d+)|\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\])/;

/** Where `${...}` points, or undefined if it is no plain reference. Whether it is legal is for Terraform to say. */
export function stepsOf(template: unknown): Step[] | undefined {
  let rest = typeof template === "string" ? (/^\$\{(.*)\}$/s.exec(template)?.[1] ?? "") : "";

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  }

  function readCall(name: string): Step[] | undefined {
    const steps = read();
    const end = take(name === "element" ? /^, (\d+)\)/ : /^\)/);
    if (!steps || !end) return undefined;
    return name === "one" || name === "element" ? [...steps, Number(end[1] ?? 0)] : steps;
  }

  function read(): Step[] | undefined {
    const call = take(CALL)?.[1];
    const steps: Step[] | undefined = call !== undefined ? readCall(call) : take(ROOT)?.slice(0, 1);
    for (let step = take(STEP); steps && step; step = take(STEP)) {
      const [, name, legacyIndex, index, quoted] = step;
      steps.push(name ?? (quoted ? unquote(quoted) : Number(legacyIndex ?? index)));
    }
    return steps;
  }

  const steps = read();
  return rest === "" ? steps : undefined;
}

function unquote(quoted: string): string {
  return (JSON.parse(quoted) as string).replace(/([$%])\1\{/g, "$1{");
}
