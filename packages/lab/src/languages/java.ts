import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { CdkRuntime } from "../peer";
import { TOOLS } from "../places";
import { scratchFolder } from "../project";
import { mustRun } from "../run";
import { builtOnce, installedVersion, printWithPacmak } from "./runtime-sources";

export const JAVA_TOOLS: readonly string[] = ["java", "javac", "jar", "mvn"];

const LIBRARIES = [
  "software.amazon.jsii:jsii-runtime:1.140.0",
  "software.constructs:constructs:10.7.2",
  "org.jetbrains:annotations:19.0.0",
  "javax.annotation:javax.annotation-api:1.3.2",
];
const GROUPS: Readonly<Record<CdkRuntime, string>> = { cdktf: "com.hashicorp", cdktn: "io.cdktn" };
/** Short runs are over before the optimizing compiler pays. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/** Runs Maven with a repository of the tests' own. */
export function maven(args: readonly string[], cwd: string): Promise<string> {
  const repository = `-Dmaven.repo.local=${join(TOOLS, "built", "maven")}`;
  const env = { MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ""} ${QUICK_START.join(" ")}` };
  return mustRun("mvn", ["--batch-mode", "--quiet", repository, ...args], { cwd, env });
}

function pom(project: string, dependencies: readonly string[]): string {
  const tags = (coordinates: string): string =>
    coordinates.replace(/(.*):(.*):(.*)/, "<groupId>$1</groupId><artifactId>$2</artifactId><version>$3</version>");
  const list = dependencies.map((dependency) => `<dependency>${tags(dependency)}</dependency>`).join("");
  return `<project><modelVersion>4.0.0</modelVersion>${tags(project)}<dependencies>${list}</dependencies></project>`;
}

function libraries(): Promise<string> {
  return builtOnce(`java-${LIBRARIES.map((library) => library.split(":")[2]).join("-")}`, async (folder) => {
    const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies";
    await maven([goal, `-DoutputDirectory=${folder}`], scratchFolder({ "pom.xml": pom("lab:lab:1", LIBRARIES) }));
  });
}

/** Compiles `src/main` of a project, and gives the folder of its classes and resources. */
async function compile(project: string, classPath: readonly string[]): Promise<string> {
  const [sources, resources] = [join(project, "src", "main", "java"), join(project, "src", "main", "resources")];
  const files = readdirSync(sources, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".java"));
  const list = join(scratchFolder({ list: files.join("\n") }), "list");
  const classes = scratchFolder();
  const flags = [...QUICK_START.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn", "-proc:none"];
  await mustRun("javac", [...flags, "-cp", classPath.join(delimiter), "-d", classes, `@${list}`], { cwd: sources });
  if (existsSync(resources)) cpSync(resources, classes, { recursive: true });
  return classes;
}

/** The runtime's jar is made from its npm package, so that the tests do not depend on a repository having it. */
function runtimeJar(runtime: CdkRuntime): Promise<string> {
  return builtOnce(`java-${runtime}-${installedVersion(runtime)}`, async (folder) => {
    const classes = await compile(await printWithPacmak(runtime, "java"), [join(await libraries(), "*")]);
    await mustRun("jar", ["--create", "--file", join(folder, "runtime.jar"), "-C", classes, "."]);
    const coordinates = `${GROUPS[runtime]}:${runtime}:${installedVersion(runtime)}`;
    writeFileSync(join(folder, "pom.xml"), pom(coordinates, []));
  });
}

/** Lets `maven` find the runtime. */
export async function installRuntimeJar(runtime: CdkRuntime): Promise<void> {
  const folder = await runtimeJar(runtime);
  const goal = "org.apache.maven.plugins:maven-install-plugin:3.1.1:install-file";
  await maven([goal, `-Dfile=${join(folder, "runtime.jar")}`, `-DpomFile=${join(folder, "pom.xml")}`], scratchFolder());
}

/** Compiles a project against a runtime, and gives the class path that runs it. */
export async function buildJava(project: string, runtime: CdkRuntime, jars: readonly string[] = []): Promise<string[]> {
  const classPath = [join(await libraries(), "*"), join(await runtimeJar(runtime), "runtime.jar"), ...jars];
  return [await compile(project, classPath), ...classPath];
}

export function runJava(classPath: readonly string[], main: string, cwd: string): Promise<string> {
  const env = { JSII_RUNTIME_PACKAGE_CACHE: "disabled", JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION: "1" };
  return mustRun("java", [...QUICK_START, "-cp", classPath.join(delimiter), main], { cwd, env });
}

/** Initializes every compiled class, which loads its JavaScript into the kernel, and gives their number. */
export async function loadJavaClasses(classPath: readonly string[]): Promise<number> {
  const paths = readdirSync(classPath[0] as string, { recursive: true, encoding: "utf8" });
  const names = paths.filter((path) => path.endsWith(".class")).map((path) => path.slice(0, -6).replace(/[\\/]/g, "."));
  const cwd = scratchFolder({
    names: names.join("\n"),
    "Load.java": `class Load {
      public static void main(String[] args) throws Exception {
        for (String name : java.nio.file.Files.readAllLines(java.nio.file.Paths.get("names"))) Class.forName(name);
      }
    }`,
  });
  await runJava(classPath, "Load.java", cwd);
  return names.length;
}
