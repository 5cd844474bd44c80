import type { Property } from "./model";

export type PropertyTest = (property: Property) => boolean;

export const isInput: PropertyTest = (property) => property.input !== "none";
export const isRequired: PropertyTest = (property) => property.input === "required";
export const isPresent: PropertyTest = (property) => property.present;
export const isText: PropertyTest = (property) => property.leaf === "string" && property.wrappers.length === 0;
