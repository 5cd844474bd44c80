import type { Owner } from "../plan/types";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Names that `cdktf get` renames everywhere, with what it calls them. */
export const PEER_RENAMES: ReadonlyMap<string, string> = new Map([
  ["equals", "equalTo"],
  ...words("self build node system software tfResourceType importFrom moveTo").map(
    (name) => [name, `${name}Attribute`] as const,
  ),
]);

/** Resource names that `cdktf get` follows with `_resource`. */
export const PEER_RESERVED_MODULES: ReadonlySet<string> = new Set(
  words(`await function implements interface let license object package private protected provider public static string
    version yield`),
);

/** On every object. */
const OBJECT = words("constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf");
const ELEMENT =
  words(`addOverride cdktfStack constructNodeMetadata fqn friendlyUniqueId node overrideLogicalId rawOverrides
  registerProviderFeatureUsage resetOverrideLogicalId toHclTerraform toMetadata toTerraform with`);
const GENERATED = words(
  "synthesizeAttributes synthesizeHclAttributes terraformGeneratorMetadata terraformResourceType",
);
const LOOKUPS = words(`getAnyMapAttribute getBooleanAttribute getBooleanMapAttribute getListAttribute getNumberAttribute
  getNumberListAttribute getNumberMapAttribute getStringAttribute getStringMapAttribute interpolationForAttribute`);
const DATA_SOURCE = [
  ...ELEMENT,
  ...GENERATED,
  ...LOOKUPS,
  ...words("count dependsOn forEach lifecycle provider terraformMetaArguments"),
];

const CLASS_MEMBERS: Readonly<Record<Owner, readonly string[]>> = {
  resource: [
    ...DATA_SOURCE,
    ...words(`addMoveTarget connection generateConfigForImport hasResourceMove importFrom markWriteOnlyAttribute moveFromId moveTo
      moveToId provisioners`),
  ],
  data: [...DATA_SOURCE, "generateConfigForImport"],
  ephemeral: DATA_SOURCE,
  provider: [
    ...ELEMENT,
    ...GENERATED,
    ...words("alias generateConfigForImport metaAttributes terraformProviderSource"),
  ],
  action: [...ELEMENT, ...words("count forEach provider triggerOn")],
  list: [...ELEMENT, ...words("count forEach includeResource limit provider toQuery")],
  reference: [
    ...LOOKUPS,
    ...words(`complexObjectIndex complexObjectIsFromSet computeFqn creationStack fqn internalValue interpolationAsList resolve
      terraformAttribute terraformResource`),
  ],
  struct: [],
};

const reservedByOwner = new Map<Owner, ReadonlySet<string>>();

/** The members that a generated class has before its fields, on either runtime, private ones too. */
export function reservedMembers(owner: Owner): ReadonlySet<string> {
  const reserved = reservedByOwner.get(owner) ?? new Set([...OBJECT, ...CLASS_MEMBERS[owner]]);
  reservedByOwner.set(owner, reserved);
  return reserved;
}

const EVER_RESERVED = new Set([...OBJECT, ...Object.values(CLASS_MEMBERS).flat(), ...PEER_RENAMES.keys()]);

export function isEverReserved(name: string): boolean {
  return EVER_RESERVED.has(name) || isRefusedByJsii(name);
}

/** A data source's class lacks these, but its config has them. */
export function isConfigOnlyMember(owner: Owner, name: string): boolean {
  return (owner === "data" || owner === "ephemeral") && (name === "connection" || name === "provisioners");
}

/** Base-class members that `cdktf get` overrides without a compiler error, so that programs may set them in a config. */
export const SILENTLY_OVERRIDDEN: ReadonlySet<string> = new Set(["fqn", "friendlyUniqueId", "with"]);

export function isRefusedByJsii(name: string): boolean {
  return /^(?:build|equals|hashcode)$/i.test(name) || /^get[A-Z]/.test(name);
}

const META_ARGUMENTS = words("_ count depends_on for_each lifecycle locals");

/** Terraform's own names at the top of a body. A field of such a name is written into the `_` block. */
export const RESERVED_ARGUMENTS: Readonly<Partial<Record<Owner, readonly string[]>>> = {
  resource: [...META_ARGUMENTS, "provider", "connection", "provisioner"],
  data: [...META_ARGUMENTS, "provider"],
  ephemeral: [...META_ARGUMENTS, "provider"],
  provider: [...META_ARGUMENTS, "alias", "source", "version"],
};

export const SCRIPT_KEYWORDS: ReadonlySet<string> = new Set(
  words(`arguments await break case catch class const continue debugger default delete do else enum eval export extends false
    finally for function if implements import in instanceof interface let new null package private protected public return
    static super switch this throw true try typeof undefined var void while with yield`),
);
