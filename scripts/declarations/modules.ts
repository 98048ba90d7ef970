import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { parse } from "@babel/parser";
import { traverseFast, type Comment, type Node, type Statement } from "@babel/types";
import { globSync } from "tinyglobby";
import { publishedPackages, ROOT } from "../workspace.js";

/** A name in a module. The module is a source file's path from the root, or a third-party package. */
export interface Reference {
  readonly module: string;
  readonly name: string;
}

export interface Export extends Reference {
  readonly isDeprecated: boolean;
}

export interface Declaration {
  /** Without comments and paths, so that rewording a comment or moving a file changes nothing. */
  readonly text: string;
  readonly isDeprecated: boolean;
  readonly mentions: readonly Reference[];
}

export interface Module {
  /** A function's overloads share a name. */
  readonly declarations: Map<string, Declaration[]>;
  /** Its `declare module` blocks. */
  readonly augmentations: Declaration[];
  readonly imports: Map<string, Reference>;
  readonly exports: Map<string, Export>;
  /** The modules of its `export *`. */
  readonly exportsAllOf: string[];
}

/** By the source file's path from the root. */
export type Modules = ReadonlyMap<string, Module>;

/** Has the compiler write the declarations of the sources as they are now, and reads them. */
export function readModules(): Modules {
  const folder = mkdtempSync(join(tmpdir(), "skillcheck-declarations-"));
  try {
    const flags = ["--noEmit", "false", "--emitDeclarationOnly", "--noCheck", "--outDir", folder];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { cwd: ROOT, stdio: "inherit" });
    const entries = new Map(publishedPackages().map((each) => [each.name, `${each.folder}/src/index.ts`]));
    return new Map(
      globSync("*/*/src/**/*.d.ts", { cwd: folder }).map((file) => {
        const path = file.replace(/\.d\.ts$/, ".ts");
        return [path, moduleOf(path, readFileSync(join(folder, file), "utf8"), entries)];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const saysDeprecated = (comments: readonly Comment[] | null | undefined): boolean =>
  comments?.some(({ value }) => value.includes("@deprecated")) ?? false;

/** Of `a.b.c`, the `a`. */
function firstNameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "TSQualifiedName") return firstNameOf(node.left);
  if (node?.type === "StringLiteral") return node.value;
  return node?.type === "Identifier" ? node.name : undefined;
}

function namesDeclaredBy(node: Node): string[] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(namesDeclaredBy);
  return ["id" in node ? firstNameOf(node.id) : undefined].filter((name) => name !== undefined);
}

function nameMentionedBy(node: Node): string | undefined {
  if (node.type === "TSTypeReference") return firstNameOf(node.typeName);
  if (node.type === "TSTypeQuery") return firstNameOf(node.exprName);
  if (node.type === "TSExpressionWithTypeArguments") return firstNameOf(node.expression);
  return node.type === "ClassDeclaration" ? firstNameOf(node.superClass) : undefined;
}

function moduleOf(path: string, source: string, entries: ReadonlyMap<string, string>): Module {
  const { program, comments } = parse(source, { sourceType: "module", plugins: [["typescript", { dts: true }]] });
  const module: Module = {
    declarations: new Map(),
    augmentations: [],
    imports: new Map(),
    exports: new Map(),
    exportsAllOf: [],
  };
  const resolve = (from: string): string =>
    from.startsWith(".") ? posix.join(path, "..", from).replace(/\.js$/, ".ts") : (entries.get(from) ?? from);

  function declarationOf(node: Node, statement: Statement): Declaration {
    const mentions: Reference[] = [];
    traverseFast(node, (inner) => {
      const name = inner.type === "TSImportType" ? firstNameOf(inner.qualifier) : nameMentionedBy(inner);
      if (name) mentions.push({ module: inner.type === "TSImportType" ? resolve(inner.argument.value) : path, name });
    });
    let [text, from] = ["", node.start ?? 0];
    for (const comment of comments ?? []) {
      const { start = 0, end = 0 } = comment;
      if (start < from || end > (node.end ?? 0)) continue;
      text += source.slice(from, start) + (saysDeprecated([comment]) ? "/** @deprecated */" : "");
      from = end;
    }
    text = (text + source.slice(from, node.end ?? 0)).replace(/import\("[^"]*"\)\./g, "").replace(/\s+\n/g, "\n");
    return { text, mentions, isDeprecated: saysDeprecated(statement.leadingComments) };
  }

  for (const statement of program.body) {
    const isExport = statement.type === "ExportNamedDeclaration";
    const node = isExport ? (statement.declaration ?? statement) : statement;
    if (node.type === "ExportAllDeclaration") module.exportsAllOf.push(resolve(node.source.value));
    else if (node.type === "ImportDeclaration") {
      for (const specifier of node.specifiers) {
        const name = specifier.type === "ImportSpecifier" ? firstNameOf(specifier.imported) : undefined;
        module.imports.set(specifier.local.name, { module: resolve(node.source.value), name: name ?? "*" });
      }
    } else if (node.type === "ExportNamedDeclaration") {
      for (const specifier of node.specifiers) {
        module.exports.set(firstNameOf(specifier.exported) ?? "", {
          module: node.source ? resolve(node.source.value) : path,
          name: specifier.type === "ExportSpecifier" ? specifier.local.name : "*",
          isDeprecated: saysDeprecated(specifier.leadingComments),
        });
      }
    } else if (node.type === "TSModuleDeclaration" && node.id.type === "StringLiteral") {
      module.augmentations.push(declarationOf(node, statement));
    } else {
      for (const name of namesDeclaredBy(node)) {
        const declaration = declarationOf(node, statement);
        module.declarations.set(name, [...(module.declarations.get(name) ?? []), declaration]);
        if (isExport) module.exports.set(name, { module: path, name, isDeprecated: declaration.isDeprecated });
      }
    }
  }
  return module;
}
