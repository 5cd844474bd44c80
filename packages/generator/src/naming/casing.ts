import camelcase from "camelcase";

const PLAIN = /^[a-z0-9_]*$/;
/** In ASCII, digits come before the underscore and lower-case letters after it. */
const UNDERSCORE = 95;
const TO_UPPER_CASE = 32;
const camelNames = new Map<string, string>();

/** The camel case of `cdktf get`, in which a letter after a digit starts a word. It may be no identifier. */
export function camel(name: string): string {
  let result = camelNames.get(name);
  if (result === undefined) {
    // The library is exact for every name, but too slow for the thousands of plain ones.
    result = PLAIN.test(name) ? plainCamel(name) : camelcase(name, { locale: false });
    camelNames.set(name, result);
  }
  return result;
}

function plainCamel(name: string): string {
  const codes: number[] = [];
  let startsWord = false;
  for (let index = 0; index < name.length; index++) {
    const code = name.charCodeAt(index);
    if (code !== UNDERSCORE) codes.push(startsWord && code > UNDERSCORE ? code - TO_UPPER_CASE : code);
    startsWord = code <= UNDERSCORE && codes.length > 0;
  }
  return String.fromCharCode.apply(null, codes);
}

export function upperFirst(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}

/** Camel case in ASCII letters and digits, which every language takes. It may start with a digit. */
export function asciiCamel(name: string): string {
  const natural = camel(name);
  if (/^[A-Za-z0-9]+$/.test(natural)) return natural;
  return (
    camel(
      name
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .replace(/[^A-Za-z0-9]+/g, "_"),
    ) || "unnamed"
  );
}

export function identifier(name: string): string {
  const result = asciiCamel(name);
  return result.charCodeAt(0) <= 57 ? `tf${result}` : result;
}

export function kebab(name: string): string {
  const snake = /[A-Z]/.test(name)
    ? name
        .replace(/([a-z0-9])([A-Z])/g, "$1_$2")
        .replace(/([A-Z])([A-Z][a-z])/g, "$1_$2")
        .toLowerCase()
    : name;
  return snake.replaceAll("_", "-");
}

/** jsii refuses a type name with no lower-case letter, such as `B2B`. */
export function jsiiTypeName(name: string): string {
  return /[a-z]/.test(name) ? name : name.charAt(0) + name.slice(1).toLowerCase();
}

/** Adds `A` until the name is free, and takes it. */
export function claim(taken: Set<string>, wanted: string): string {
  let name = wanted;
  while (taken.has(name)) name += "A";
  taken.add(name);
  return name;
}
