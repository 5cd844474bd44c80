import { relative } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import { GenBindingsError, splitSource } from "@gen-bindings/schema";
import { ts } from "ts-morph";
import type { SourcePlace } from "../findings";
import { compilerHost } from "./host";
import { Overlay } from "./overlay";
import { findBindings, type ProjectFiles, readTsconfig } from "./tsconfig";

export interface UserProject extends ProjectFiles {
  /** Where its bindings are. */
  readonly roots: readonly string[];
  /** What its programs have parsed so far. */
  readonly parsed: Map<string, ts.SourceFile>;
}

export function openProject(tsconfig: string, { provider }: Plan): UserProject {
  const files = readTsconfig(tsconfig);
  const roots = findBindings(files, [provider.name, splitSource(provider.schema.address).type]);
  if (roots.length > 0) return { ...files, roots, parsed: new Map() };
  throw new GenBindingsError(
    "invalid-project",
    `The files of ${tsconfig} import no bindings of ${provider.name}.`,
    "Generate or install the bindings first, in either version. If they have a local name, give their folder as OLD or NEW.",
  );
}

/** The user's program, compiled against a plan's bindings whichever version is on disk. */
export class UserProgram {
  readonly checker: ts.TypeChecker;
  readonly options: ts.CompilerOptions;
  /** The user's own source files. */
  readonly files: readonly ts.SourceFile[];
  readonly overlay: Overlay;
  private readonly program: ts.Program;
  private readonly own: ReadonlySet<ts.SourceFile>;

  /** @param texts Stand in for the files at their paths. */
  constructor(
    { options, fileNames, roots, parsed }: UserProject,
    plan: Plan,
    texts: ReadonlyMap<string, string> = new Map(),
  ) {
    this.overlay = new Overlay(roots, plan);
    const isOutside = (path: string): boolean => this.overlay.inside(path) === undefined;
    this.program = ts.createProgram(fileNames.filter(isOutside), options, compilerHost(this.overlay, texts, parsed));
    this.checker = this.program.getTypeChecker();
    this.options = options;
    this.files = this.program
      .getSourceFiles()
      .filter(
        ({ fileName, isDeclarationFile }) =>
          !isDeclarationFile && !/\/node_modules\/|\.json$/.test(fileName) && isOutside(fileName),
      );
    this.own = new Set(this.files);
  }

  isOwn(node: ts.Node): boolean {
    return this.own.has(node.getSourceFile());
  }

  /** What a declaration of the bindings is called in a `Change`. */
  symbolOf(declaration: ts.Node): string | undefined {
    const file = declaration.getSourceFile();
    if (!file.isDeclarationFile) return undefined;
    if (ts.isNamespaceExport(declaration)) return this.overlay.inside(file.fileName) && declaration.name.text;
    const names: string[] = [];
    for (let node = declaration; node !== file; node = node.parent) {
      const { name } = node as ts.NamedDeclaration;
      if (name && ts.isIdentifier(name)) names.unshift(name.text);
    }
    const namespace = this.overlay.moduleAt(file.fileName)?.namespace;
    return namespace && [namespace, ...names].join(".");
  }

  symbolsOf(symbol: ts.Symbol | undefined): string[] {
    return [...new Set(symbol?.declarations?.flatMap((declaration) => this.symbolOf(declaration) ?? []))];
  }

  errors(): ts.Diagnostic[] {
    const all = this.files.flatMap((file) => [
      ...this.program.getSyntacticDiagnostics(file),
      ...this.program.getSemanticDiagnostics(file),
    ]);
    return all.filter(({ category }) => category === ts.DiagnosticCategory.Error);
  }

  /** Visits each node of the user's files, outer ones first. */
  walk(visit: (node: ts.Node) => void): void {
    const descend = (node: ts.Node): void => {
      visit(node);
      ts.forEachChild(node, descend);
    };
    this.files.forEach(descend);
  }
}

export function displayPath(fileName: string): string {
  return relative(".", fileName).replaceAll("\\", "/");
}

export function placeAt(file: ts.SourceFile, offset: number): SourcePlace {
  const { line, character } = file.getLineAndCharacterOfPosition(offset);
  return { file: displayPath(file.fileName), line: line + 1, column: character + 1 };
}

export function byPlace(a: SourcePlace, b: SourcePlace): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}
