const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Where two JSON values differ. `isExcused` sees each difference first. */
export function differences(
  actual: unknown,
  expected: unknown,
  path: readonly string[],
  isExcused: (path: readonly string[], actual: unknown, expected: unknown) => boolean = () => false,
): string[] {
  if (isObject(actual) && isObject(expected) && Array.isArray(actual) === Array.isArray(expected)) {
    const own = (object: Record<string, unknown>, key: string): unknown =>
      Object.hasOwn(object, key) ? object[key] : undefined;
    return [...new Set([...Object.keys(expected), ...Object.keys(actual)])].flatMap((key) =>
      differences(own(actual, key), own(expected, key), [...path, key], isExcused),
    );
  }
  if (actual === expected || isExcused(path, actual, expected)) return [];
  const shown = (value: unknown): string => JSON.stringify(value)?.slice(0, 200) ?? "nothing";
  return [`${path.join(" > ")}: ${shown(actual)}, but expected ${shown(expected)}`];
}
