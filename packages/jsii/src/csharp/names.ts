import { type Override, type Plan, upperFirst } from "@gen-bindings/generator";
import { isDeviceName } from "@gen-bindings/output";
import { elementsOf, renameField, structsOf } from "../dialect";

// C# names are those that jsii-pacmak gives, except where its names would clash or not compile.

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const KEYWORDS = words(`abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
  internal is lock long namespace new null object operator out override params private protected public readonly ref return
  sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
  ushort using virtual void volatile while`);

/** Members of `object` and of jsii's base class. pacmak's project makes it an error to hide one. */
const INHERITED = words(`memberwiseClone referenceEquals deputyProps unsafeCast setInstanceProperty setStaticProperty
  invokeInstanceMethod invokeInstanceVoidMethod invokeStaticMethod invokeStaticVoidMethod`);
const ELEMENT_STATICS = words(`isConstruct isTerraformElement isTerraformResource isTerraformDataSource
  isTerraformEphemeralResource isTerraformProvider`);

export function isCSharpNamespace(name: string): boolean {
  return name.split(".").every((part) => /^[A-Za-z_]\w*$/.test(part) && !KEYWORDS.has(part));
}

/** `cdktf get` calls that of `null` `Providers.Null`. */
export function cSharpProviderNamespace(providerName: string): string {
  const name = providerName.replaceAll("-", "_").replace(/^\d/, "tf$&");
  return KEYWORDS.has(name) || isDeviceName(name) ? `Providers.${upperFirst(name)}` : name;
}

export function cSharpRenames(plan: Plan): Override[] {
  return elementsOf(plan).flatMap((module) =>
    structsOf(module).flatMap((struct) =>
      struct.fields
        .filter(({ name }) => INHERITED.has(name) || (struct === module.config && ELEMENT_STATICS.has(name)))
        .map((field) => renameField(struct, field)),
    ),
  );
}
