import { type Field, type Shape, shapeOf } from "@gen-bindings/schema";
import { layoutOf, presenceOf, sameLayers } from "./layout";

// A schema cannot be recursive, so providers repeat a block some levels deep. Such repeats become one type.

/** Whether `cdktf get` takes two fields for repeats: the same name, and the same names two levels down. */
export function looksRepeated(outer: Field, inner: Field, levels: number = 2): boolean {
  if (outer.name !== inner.name) return false;
  if (levels === 0) return true;
  const outerFields = shapeOf(outer)?.fields ?? [];
  const innerFields = shapeOf(inner)?.fields ?? [];
  return (
    outerFields.length === innerFields.length &&
    outerFields.every((field) => innerFields.some((other) => looksRepeated(field, other, levels - 1)))
  );
}

const verdicts = new WeakMap<Shape, Map<Shape, boolean>>();

/** Whether the type of `outer` can say all that the type of `inner` can, and demands no more. */
export function covers(outer: Field, inner: Field): boolean {
  const outerShape = shapeOf(outer);
  const innerShape = shapeOf(inner);
  if (outer.kind !== inner.kind || !sameLayers(layoutOf(outer), layoutOf(inner))) return false;
  if (!outerShape || !innerShape) return layoutOf(outer).leaf === layoutOf(inner).leaf;
  if (outerShape === innerShape) return true;
  const known = verdicts.get(outerShape) ?? new Map<Shape, boolean>();
  const verdict = known.get(innerShape) ?? coversShape(outerShape, innerShape);
  verdicts.set(outerShape, known.set(innerShape, verdict));
  return verdict;
}

function coversShape(outer: Shape, inner: Shape): boolean {
  const unmatched = new Map(inner.fields.map((field) => [field.name, field]));
  const fits = outer.fields.every((field) => {
    const other = unmatched.get(field.name);
    unmatched.delete(field.name);
    const presence = presenceOf(field, undefined);
    return other ? presence === presenceOf(other, undefined) && covers(field, other) : presence !== "required";
  });
  return fits && unmatched.size === 0;
}

const depths = new WeakMap<Shape, number>();

/** How many levels of blocks a block has, itself included. */
export function blockDepth(shape: Shape): number {
  let depth = depths.get(shape);
  if (depth === undefined) {
    depth =
      1 + shape.fields.reduce((most, field) => Math.max(most, field.kind === "block" ? blockDepth(field.shape) : 0), 0);
    depths.set(shape, depth);
  }
  return depth;
}
