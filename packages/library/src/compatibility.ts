import { generate } from "./generate";

/**
 * Takes the place of the function of this name in `@cdktf/provider-generator`.
 * @param schemaJSON The output of `terraform providers schema -json`, or what `@cdktf/provider-schema` reads.
 */
export async function generateProviderBindingsFromSchema(targetPath: string, schemaJSON: object): Promise<void> {
  await generate({
    schema: schemaJSON,
    out: targetPath,
    onWarning: (warning) => process.emitWarning(warning, "GenBindingsWarning"),
  });
}
