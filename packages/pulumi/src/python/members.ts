import type { Declarations } from "../declarations";
import { describe } from "../documentation";
import { cached, claim } from "../names";
import type { Body, NestedType, OwnerKind, Property } from "../plan/model";
import { KEYWORDS, snakeCase } from "./names";
import { docText } from "./text";

/** A property as Python has it. */
export interface Member {
  readonly property: Property;
  readonly name: string;
  /** Its name in a resource's constructor or a function. */
  readonly parameter: string;
  readonly child: NestedType | undefined;
  /** Escaped for a docstring. */
  readonly doc: string;
}

type Scope = OwnerKind | "nested";

const MODULE_NAMES = ["pulumi", "_builtins", "_typing", "_inputs", "_outputs", "_utilities", "_loading"];
const RESERVED = new Set([...KEYWORDS, ...MODULE_NAMES]);
const RESOURCE_MEMBERS = `get get_provider id urn pulumi_resource_name pulumi_resource_type translate_input_property
  translate_output_property _aliases _get_providers _internal_init _name _plugin_download_url _protect _provider
  _providers _transformations _type _version`.split(/\s+/);
const RESERVED_IN: Readonly<Record<Scope, ReadonlySet<string>>> = {
  resource: new Set([...RESERVED, ...RESOURCE_MEMBERS]),
  provider: new Set([...RESERVED, ...RESOURCE_MEMBERS, "package"]),
  function: RESERVED,
  config: RESERVED,
  nested: RESERVED,
};
const CONSTRUCTOR_NAMES = ["resource_name", "opts", "super"];
const NOT_PARAMETERS: Readonly<Partial<Record<Scope, readonly string[]>>> = {
  resource: CONSTRUCTOR_NAMES,
  provider: CONSTRUCTOR_NAMES,
  function: ["opts"],
};

export class Members {
  private readonly declarations: Declarations;
  private readonly snakeCase = cached(snakeCase);
  private readonly doc = cached(docText);

  constructor(declarations: Declarations) {
    this.declarations = declarations;
  }

  of({ layout, children }: Body, scope: Scope): Member[] {
    const taken = new Set<string>();
    const take = (wanted: string): string => claim(taken, RESERVED_IN[scope].has(wanted) ? `${wanted}_` : wanted);
    const names = layout.properties.map((property) => take(this.snakeCase(property.name)));
    return layout.properties.map((property, index) => {
      const name = names[index] as string;
      const child = children[index];
      return {
        property,
        name,
        parameter: NOT_PARAMETERS[scope]?.includes(name) ? take(name) : name,
        child: child && this.declarations.standIn(child),
        doc: this.doc(describe(property)),
      };
    });
  }
}
