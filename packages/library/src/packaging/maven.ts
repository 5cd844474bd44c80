import { isJavaPackage, JAVA, javaProviderPackage, type PrintedFile } from "@gen-bindings/jsii";
import type { GeneratedFile } from "@gen-bindings/output";
import { GenBindingsError, quoted } from "@gen-bindings/schema";
import readme from "../../../../templates/jsii/README.md.hbs";
import { javaImport } from "../targets/java";
import { providerClass } from "../targets/pacmak";
import { hasRequiredConfig, nameParts, printPackage, warnOfMissingTool } from "./pacmak";
import type { PackageRequest, PreparedPackage } from "./types";

const MAVEN_ID = /^\w[\w.-]*$/;
/** pacmak asks for a jsii library as new as itself, which reaches Maven repositories later than pacmak reaches npm. */
const JSII_LIBRARY = /(?<=<artifactId>jsii-runtime<\/artifactId>\s*<version>\[)[\d.]+/;
const OLDEST_JSII_LIBRARY = "1.140.0";

export async function mavenPackager(request: PackageRequest): Promise<PreparedPackage> {
  const { groupId, artifactId, root } = coordinatesOf(request);
  const name = `${groupId}:${artifactId}`;
  const settings = { maven: { groupId, artifactId } };
  const project = await printPackage(request, JAVA, { root, settings, publisher: groupId });
  warnOfMissingTool(request, "Maven and a JDK", "mvn");
  const { description, runtime, provider } = request;
  const required = hasRequiredConfig(project.plan) ? "/* its required arguments */" : "";
  const example = `${providerClass(project.plan)}.Builder.create(stack, "${provider.name}")${required}.build();`;
  const text = readme({ name, description, runtime, language: "java", import: javaImport(project), example });
  const files = filesOf(project.files, text);
  return { name, files, keystone: "pom.xml", import: javaImport(project), dispose: project.dispose };
}

function* filesOf(printed: Iterable<PrintedFile>, readmeText: string): Iterable<GeneratedFile> {
  yield { path: "README.md", content: readmeText };
  for (const { path, content } of printed) {
    yield { path, content: path === "pom.xml" ? String(content).replace(JSII_LIBRARY, OLDEST_JSII_LIBRARY) : content };
  }
}

/** From `GROUP:ARTIFACT[:PACKAGE]`, or from an npm name, whose scope is the group. */
function coordinatesOf({ name }: PackageRequest): { groupId: string; artifactId: string; root: string } {
  const [groupId = "", artifactId = groupId, given, extra] = name.includes(":") ? name.split(":") : nameParts(name);
  const words = groupId === artifactId ? groupId : `${groupId}.${artifactId}`;
  const root = given ?? words.toLowerCase().split(".").map(javaProviderPackage).join(".");
  if (MAVEN_ID.test(groupId) && MAVEN_ID.test(artifactId) && isJavaPackage(root) && extra === undefined) {
    return { groupId, artifactId, root };
  }
  throw new GenBindingsError(
    "usage",
    `${quoted(name)} is no name for a Maven package.`,
    "Write it like java=com.example:provider-acme, or with the Java package: java=com.example:provider-acme:com.example.acme",
  );
}
