import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import type { CdkRuntime } from "../peer";
import { LAB_MODULES } from "../places";

/** Each type, function and public member of a `.d.ts`, by its name, with its type in a form that layout does not change. */
function declaredMembers(text: string): Map<string, string> {
  const file = ts.createSourceFile("index.d.ts", text, ts.ScriptTarget.Latest, true);
  const plain = (node: ts.Node | undefined): string => {
    if (node && ts.isUnionTypeNode(node)) return node.types.map(plain).sort().join("|");
    return (node?.getText() ?? "")
      .replace(/[\s;]|constructs\.|cdkt[fn]\./g, "")
      .replaceAll("'", '"')
      .replace(/\[\w+:/g, "[key:");
  };
  const signature = ({ parameters, type }: ts.SignatureDeclaration): string =>
    `(${parameters.map((one) => `${plain(one.name)}${plain(one.questionToken)}: ${plain(one.type)}`).join(", ")}): ${plain(type)}`;
  const members = new Map<string, string>();
  for (const statement of file.statements) {
    if (ts.isFunctionDeclaration(statement)) members.set(plain(statement.name), signature(statement));
    if (!ts.isClassDeclaration(statement) && !ts.isInterfaceDeclaration(statement)) continue;
    const owner = plain(statement.name);
    members.set(owner, plain(statement.heritageClauses?.[0]));
    for (const member of statement.members) {
      const flags = ts.getCombinedModifierFlags(member);
      if (flags & ts.ModifierFlags.Private) continue;
      const access = flags & ts.ModifierFlags.Protected ? " (protected)" : "";
      const name = `${owner}.${plain(member.name) || "constructor"}${access}`;
      if (ts.isGetAccessor(member)) members.set(name, plain(member.type));
      else if (ts.isSetAccessor(member)) members.set(`${name}=`, plain(member.parameters[0]?.type));
      else if (ts.isFunctionLike(member)) members.set(name, signature(member));
      else if (ts.isPropertySignature(member)) members.set(name, plain(member.questionToken) + plain(member.type));
      else if (ts.isPropertyDeclaration(member)) {
        // An optional field is the same as a pair of accessors that take undefined.
        const type = [
          ...plain(member.type ?? member.initializer).split("|"),
          ...(member.questionToken ? ["undefined"] : []),
        ];
        members.set(name, type.sort().join("|"));
        if (!(flags & ts.ModifierFlags.Readonly)) members.set(`${name}=`, type.join("|"));
      }
    }
  }
  return members;
}

/** Looks for each declaration of a peer's `.d.ts` in ours, or in the runtime's class that ours extends. */
export function compareDeclarations(
  ownText: string,
  peerText: string,
  runtime: CdkRuntime,
): { count: number; differences: string[] } {
  const [ours, theirs] = [declaredMembers(ownText), declaredMembers(peerText)];
  const bases = declaredMembers(readFileSync(join(LAB_MODULES, runtime, "lib", "complex-computed-list.d.ts"), "utf8"));
  const find = (name: string): string | undefined =>
    ours.get(name) ?? bases.get(name.replace(/^\w+/, (owner) => ours.get(owner)?.replace(/^extends/, "") ?? owner));
  const differing = [...theirs].filter(([name, type]) => find(name) !== type);
  return {
    count: theirs.size,
    differences: differing.map(([name, type]) => `${name}: ${type}, and ours is ${find(name)}`),
  };
}
