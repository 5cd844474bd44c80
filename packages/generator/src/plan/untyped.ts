import type { Shape } from "@gen-bindings/schema";

/** The shapes in which a path leads to an attribute, and those in which it leads to a block. */
interface Owners {
  readonly ofAttribute: Set<Shape>;
  readonly ofBlock: Set<Shape>;
}

/**
 * The attributes at any depth whose values can look like blocks in untyped input. Each is given by the shortest end of
 * its path that no block's path has. `^` stands for the root.
 */
export function objectAttributePaths(root: Shape): string[] {
  const byName = new Map<string, Owners>();
  const parents = new Map<Shape, [name: string, parent: Shape][]>([[root, []]]);
  for (const shape of parents.keys()) {
    for (const field of shape.fields) {
      if (field.kind === "block") {
        ownersIn(byName, field.name).ofBlock.add(shape);
        if (!parents.has(field.shape)) parents.set(field.shape, []);
        parents.get(field.shape)?.push([field.name, shape]);
      } else if (!["string", "number", "bool"].includes(field.type.kind)) {
        ownersIn(byName, field.name).ofAttribute.add(shape);
      }
    }
  }

  function qualify(path: string, owners: Owners): string[] {
    if (owners.ofAttribute.size === 0) return [];
    if (owners.ofBlock.size === 0) return [path];
    const above = new Map<string, Owners>();
    for (const side of ["ofAttribute", "ofBlock"] as const) {
      for (const shape of owners[side]) {
        for (const [name, parent] of parents.get(shape) ?? []) ownersIn(above, name)[side].add(parent);
      }
    }
    const longer = [...above].flatMap(([name, outer]) => qualify(`${name}.${path}`, outer));
    return owners.ofAttribute.has(root) ? [`^.${path}`, ...longer] : longer;
  }

  return [...byName].flatMap(([name, owners]) => qualify(name, owners)).sort();
}

function ownersIn(byName: Map<string, Owners>, name: string): Owners {
  const owners = byName.get(name) ?? { ofAttribute: new Set(), ofBlock: new Set() };
  byName.set(name, owners);
  return owners;
}
