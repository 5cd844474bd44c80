export type Bump = "major" | "minor" | "patch" | "none";

export interface Rule {
  /** `major` means that some program compiles before the change and not after it. */
  readonly bump: "major" | "minor";
  readonly when: string;
  readonly remedy: string;
}

const major = (when: string, remedy: string): Rule => ({ bump: "major", when, remedy });
const minor = (when: string, remedy: string = "Nothing to do."): Rule => ({ bump: "minor", when, remedy });

/** The ids are public and stay. docs/upgrades.md lists the rules in this order. */
export const RULES = {
  "runtime-changed": major(
    "The bindings are for another runtime.",
    "Move the program's own imports and dependencies to the new runtime.",
  ),
  "element-removed": major(
    "A resource, data source, ephemeral resource, action or list resource is gone.",
    "Remove it, or use what the provider's release notes name in its place.",
  ),
  "field-removed": major("An attribute or block is gone.", "Stop setting and reading it."),
  "required-field-added": major("A new attribute or block is required.", "Give it a value."),
  "block-to-list": major(
    "One object became a list or set of objects.",
    "Put the value in a list, and refer to its first item.",
  ),
  "list-to-block": major(
    "A list or set of objects became one object.",
    "Give the one object without a list, and refer to it without an index.",
  ),
  "wrapping-changed": major(
    "One object is now held in a list of one, or no longer is. `internalValue` and the `Input` property have another type.",
    "Expect the new type where you use them, and check hand-written references for `[0]`.",
  ),
  "type-changed": major("A field has another type.", "Give and expect a value of the new type."),
  "now-required": major("A field that could be left out is required.", "Give it a value, and do not reset it."),
  "now-computed": major("A field can no longer be set.", "Stop setting it. It can still be read."),
  "reference-changed": major(
    "A computed field can now be set, and so what reads it has another type.",
    "Expect the new type where you read it.",
  ),
  "may-be-undefined": major(
    "A required field of a nested object became optional. `Input` properties give such objects back.",
    "Allow for a missing value where you read it from an input. Code that only sets it needs no change.",
  ),
  "member-renamed": major(
    "A property or method has another name, as when a new neighbour takes the old one.",
    "Use the new name. The old one may still compile and mean another field.",
  ),
  "type-renamed": major(
    "A class or struct has another name, as when a new neighbour takes the old one.",
    "Import the new name.",
  ),
  "module-renamed": major(
    "An element's module has another name, as when a new neighbour takes the old one.",
    "Import from the new module.",
  ),
  "name-changed-in-language": major(
    "A name moved in Python or Go alone.",
    "Use the new name in that language. Other languages need no change.",
  ),
  "identity-removed": major("A resource can no longer be imported by identity.", "Import it by id."),
  "function-removed": major("A provider function is gone.", "Stop calling it."),
  "function-changed": major(
    "A provider function takes or gives other types, or needs more arguments.",
    "Adjust its calls to the new signature.",
  ),
  "parameter-renamed": major(
    "A parameter of a provider function has another name, which matters where arguments can be named.",
    "Use the new name in named arguments.",
  ),
  "list-to-set": minor("A list became a set.", "Do not rely on the order of its items, or on duplicates."),
  "set-to-list": minor("A set became a list.", "Check the order of its items: it now counts."),
  "block-to-attribute": minor(
    "A block became an attribute with the same API.",
    "Check raw overrides: `dynamic` blocks no longer work for it.",
  ),
  "attribute-to-block": minor(
    "An attribute became a block with the same API.",
    "Where an expression gives the whole value, use a `dynamic` block.",
  ),
  "value-changed": minor(
    "Terraform expects another type, but the bindings have the same loose type for both.",
    "Check the value by hand: no compiler will.",
  ),
  deprecated: minor("An element, field or function is newly deprecated.", "Move away from it before it is removed."),
  "now-sensitive": minor("A field is newly sensitive.", "Mark the outputs that show it as sensitive."),
  "now-write-only": minor("A field is newly write-only.", "Stop reading it: it is always null."),
  "now-optional": minor("A required argument of an element can be left out."),
  "now-settable": minor("A computed field can be set."),
  "function-widened": minor("A provider function accepts more than it did."),
  "element-added": minor("A resource, data source, ephemeral resource, action or list resource is new."),
  "field-added": minor("An optional or computed attribute or block is new."),
  "identity-added": minor("A resource can now be imported by identity."),
  "function-added": minor("A provider function is new."),
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;
