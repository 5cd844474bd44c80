import { readFileSync } from "node:fs";
import { GenBindingsError, isJsonObject, type JsonObject, quoted, systemCode } from "@gen-bindings/schema";

/** A value in a settings file. It knows its place, so that a wrong one can be named. */
export class Setting {
  readonly file: string;
  readonly value: unknown;
  private readonly place: string;

  private constructor(file: string, place: string, value: unknown) {
    this.file = file;
    this.place = place;
    this.value = value;
  }

  /** @param file The name for messages. */
  static parse(file: string, text: string): Setting {
    const root = new Setting(file, "", parseJson(file, text));
    root.object();
    return root;
  }

  static read(file: string): Setting {
    return Setting.parse(file, readText(file));
  }

  refuse(problem: string, remedy: string): never {
    const subject = this.place ? `${this.file}: ${this.place}` : this.file;
    throw new GenBindingsError("invalid-config", `${subject} ${problem}.`, remedy);
  }

  /** Undefined where the key is absent or null. */
  optional(key: string): Setting | undefined {
    const object = this.object();
    const value = Object.hasOwn(object, key) ? object[key] : undefined;
    return value === undefined || value === null ? undefined : this.child(key, value);
  }

  required(key: string): Setting {
    return this.optional(key) ?? this.refuse(`has no "${key}"`, "Add it.");
  }

  entries(): [key: string, value: Setting][] {
    return Object.entries(this.object()).map(([key, value]) => [key, this.child(key, value)]);
  }

  /** A misspelt key would otherwise do nothing, without a word. */
  allowKeys(keys: readonly string[]): void {
    const unknown = Object.keys(this.object()).find((key) => !keys.includes(key));
    if (unknown !== undefined)
      this.refuse(`has the unknown key ${quoted(unknown)}`, `Choose among: ${keys.join(", ")}.`);
  }

  checkFormat(newest: number): void {
    const format =
      this.optional("formatVersion") ?? this.refuse('has no "formatVersion"', `Add "formatVersion": ${newest}.`);
    const { value } = format;
    if (typeof value !== "number" || !Number.isInteger(value) || value < 1) {
      format.refuse("is no format's number", `Write "formatVersion": ${newest}.`);
    } else if (value > newest) format.refuse(`is ${value}, from a newer release`, "Update gen-bindings.");
  }

  text(): string {
    if (typeof this.value === "string" && this.value.trim() !== "") return this.value;
    return this.refuse(typeof this.value === "string" ? "is empty" : "is not a string", "Give text in double quotes.");
  }

  choice<Choice extends string>(choices: readonly Choice[]): Choice {
    const text = this.text();
    const found = choices.find((choice) => choice === text);
    return found ?? this.refuse(`is ${quoted(text)}`, `Choose among: ${choices.join(", ")}.`);
  }

  items(): Setting[] {
    if (!Array.isArray(this.value)) return this.refuse("is not a list", "Put it in square brackets.");
    return this.value.map((item, index) => new Setting(this.file, `${this.place}[${index}]`, item));
  }

  private object(): JsonObject {
    return isJsonObject(this.value) ? this.value : this.refuse("is not an object", "Put its keys in curly brackets.");
  }

  private child(key: string, value: unknown): Setting {
    return new Setting(this.file, this.place ? `${this.place}.${key}` : key, value);
  }
}

export function readText(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    const code = systemCode(error);
    if (code === undefined) throw error;
    const reason = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[code] ?? code;
    throw new GenBindingsError("io", `Cannot read ${file}: ${reason}.`, "Check its path and permissions.");
  }
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^<{7} /m.test(text)) {
      throw new GenBindingsError("invalid-config", `${file} has a merge conflict.`, "Keep one side of it.");
    }
    const position = /position (\d+)/.exec(String(error))?.[1];
    const place = position === undefined ? "" : ` at line ${text.slice(0, Number(position)).split("\n").length}`;
    const problem = text.trim() === "" ? "is empty" : `is not valid JSON${place}`;
    const remedy = "Save it as JSON in UTF-8, with no comments and no comma after a last item.";
    throw new GenBindingsError("invalid-config", `${file} ${problem}.`, remedy);
  }
}
