import { GenBindingsError, quoted } from "./errors";
import type { ProviderSchema } from "./model";

/** Tells whether `--only` takes a Terraform type. With no patterns it takes all. */
export function typeFilter(patterns: readonly string[] | undefined): (type: string) => boolean {
  if (!patterns?.length) return () => true;
  const alternatives = patterns.map((pattern) =>
    pattern
      .replace(/[.+^${}()|[\]\\]/g, "\\$&")
      .replace(/\*+/g, ".*")
      .replaceAll("?", "."),
  );
  const expression = new RegExp(`^(?:${alternatives.join("|")})$`);
  return (type) => expression.test(type);
}

/** All that `--only` chooses among. */
export function typeNames(schemas: readonly ProviderSchema[]): string[] {
  return schemas
    .flatMap((schema) => [
      schema.resources,
      schema.dataSources,
      schema.ephemeralResources,
      schema.actions,
      schema.listResources,
    ])
    .flatMap((section) => [...section.keys()]);
}

/** A pattern that takes nothing is a typing error, which would otherwise remove bindings without a word. */
export function checkPatternsMatch(patterns: readonly string[] | undefined, schemas: readonly ProviderSchema[]): void {
  if (!patterns?.length) return;
  const types = typeNames(schemas);
  const idle = patterns.find((pattern) => !types.some(typeFilter([pattern])));
  if (idle === undefined) return;
  const stem = idle.replace(/[*?]/g, "").replaceAll("-", "_").toLowerCase();
  const example = types.find((type) => type.includes(stem)) ?? types[0];
  throw new GenBindingsError(
    "no-match",
    `--only ${quoted(idle)} matches no resource or data source.`,
    `Give whole Terraform type names${example ? `, such as ${example}` : ""}. * and ? are wildcards.`,
  );
}
