export function upperFirst(name: string): string {
  const first = name.charAt(0).toUpperCase();
  // The same string keeps its hash, which counts with tens of thousands of long names.
  return name.startsWith(first) ? name : first + name.slice(1);
}

export function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}

/** As the plugin does it: leading underscores stay, and so does one at the end. */
export function camelCase(name: string): string {
  return name.replace(/(?<=[^_])_+([a-z]|$)?/g, (run: string, letter: string | undefined, at: number) =>
    at + run.length === name.length && !letter ? "_" : (letter?.toUpperCase() ?? ""),
  );
}

/** `wanted`, or else the first of `wantedV2`, `wantedV3` and so on that is free. */
export function versioned(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let version = 2; isTaken(name); version++) name = `${wanted}V${version}`;
  return name;
}

/** Takes `wanted`, with as many underscores after it as make it new. */
export function claim(taken: Set<string>, wanted: string): string {
  let name = wanted;
  while (taken.has(name)) name += "_";
  taken.add(name);
  return name;
}

export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Caches a function of one argument by that argument's identity. */
export function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
