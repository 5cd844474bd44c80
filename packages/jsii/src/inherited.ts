import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@gen-bindings/output";

/** What each kind of file holds that pacmak wrote, for `cdktf get` or for us. */
const MARKS: readonly (readonly [path: RegExp, mark: string])[] = [
  [/@[\d.]+\.jsii\.tgz$|-0\.0\.0\.tgz$|\/\$Module\.(?:java|txt)$/, ""],
  [/\/package-info\.java$/, "Refer to the Terraform Registry"],
  [/\.java$/, '@javax.annotation.Generated(value = "jsii-pacmak'],
  [/\/AssemblyInfo\.cs$/, "[assembly: JsiiAssembly("],
  [/\.cs$/, "#pragma warning disable CS0672,CS0809,CS1591"],
  [/\.csproj$/, '<PackageReference Include="Amazon.JSII.Runtime"'],
];

/** The generated files below some folders of `out`. */
export function findPacmakOutput(out: string, folders: readonly string[]): string[] {
  return folders
    .flatMap((folder) => [...listFiles(out, folder)])
    .filter((path) => MARKS.some(([name, mark]) => name.test(path) && readFileSync(join(out, path)).includes(mark)));
}
