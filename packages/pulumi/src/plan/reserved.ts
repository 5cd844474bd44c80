import { GenBindingsError, type Shape } from "@gen-bindings/schema";
import { camelCase } from "../names";
import type { Adjustment } from "./layouts";
import { isText } from "./properties";

export interface Naming {
  readonly packageName: string;
  readonly prefix: string;
}

/** The plugin's treatment of `id`, `urn`, `pulumi` and `name` at the top of a resource. */
export function reservedNames(type: string, shape: Shape, { packageName, prefix }: Naming): Adjustment {
  const firstFree = (field: string, candidates: readonly string[]): string => {
    const free = candidates.find((candidate) => !shape.fields.some((other) => other.name === candidate));
    if (free !== undefined) return camelCase(free);
    throw new GenBindingsError(
      "unsupported",
      `${type}.${field}: Pulumi reserves this name, and what its plugin would call the field is taken: ${candidates.join(", ")}.`,
      "Rename one of these fields in the provider. The plugin cannot load it as it is.",
    );
  };
  return (property, field) => {
    switch (field.name) {
      case "id": {
        if (isText(property) && property.input === "none") return undefined;
        const own = type.slice(prefix.length).replace(/^_+/, "");
        const pkg = packageName.replaceAll("-", "_");
        return { ...property, name: firstFree("id", [`${own}_id`, `${pkg}_${own}_id`, "resource_id", `${pkg}_id`]) };
      }
      case "urn":
        return { ...property, name: firstFree("urn", [`${packageName}_urn`]) };
      case "pulumi":
        return { ...property, name: firstFree("pulumi", ["pulumi_info"]) };
      case "name":
        // The plugin makes up a name for a resource that is given none.
        return isText(property) && property.input !== "none"
          ? { ...property, input: "optional", present: true }
          : property;
      default:
        return property;
    }
  };
}
