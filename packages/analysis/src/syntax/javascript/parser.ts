import { parse, type ParseError, type ParserPlugin } from "@babel/parser";
import type { File, Node } from "@babel/types";
import type { Passage } from "@skillcheck/core";
import type { Range } from "../builder.js";
import { Refusal, tooDeep } from "../refusal.js";

const JAVASCRIPT: ParserPlugin[] = ["jsx"];
const TYPESCRIPT: ParserPlugin[] = ["typescript"];
const TSX: ParserPlugin[] = ["typescript", "jsx"];

const READS_PER_CHARACTER = 12;

/** Faults that leave the tree whole. A snippet that shows two ways declares a name twice. */
const HARMLESS = new Set([
  "VarRedeclaration",
  "DuplicateExport",
  "DuplicateDefaultExport",
  "DeclarationMissingInitializer",
  "IllegalBreakContinue",
]);

export const rangeOf = ({ start, end }: Pick<Node, "start" | "end">): Range => ({ from: start ?? 0, to: end ?? 0 });

/** `<T>x` is a cast in TypeScript and a tag in JSX, so a text of unknown dialect is tried as each. */
function dialectsOf(file: string): ParserPlugin[][] {
  if (/\.[cm]?ts$/i.test(file)) return [TYPESCRIPT];
  if (/\.tsx$/i.test(file)) return [TSX];
  return /\.[cm]?jsx?$/i.test(file) ? [JAVASCRIPT] : [JAVASCRIPT, TSX, TYPESCRIPT];
}

/**
 * Babel reads `a<b>(…)` in TypeScript in one way and then in another, which doubles the work at each level of nesting.
 * It has no limit of its own, so it is given a string that counts how often it is read.
 */
function rationed(text: string): string {
  let left = 20_000 + text.length * READS_PER_CHARACTER;
  const counted = Object.assign(Object(text) as object, {
    slice: (from: number, to: number) => text.slice(from, to),
    charCodeAt: (index: number) => {
      if (left-- <= 0) throw new RangeError("The text was read too often.");
      return text.charCodeAt(index);
    },
  });
  return counted as unknown as string;
}

export function parseJavaScript({ text, at }: Passage): File {
  let furthest: Refusal | undefined;
  for (const dialect of dialectsOf(at.file)) {
    try {
      const file = parse(dialect === JAVASCRIPT ? text : rationed(text), {
        sourceType: "unambiguous",
        plugins: [...dialect, "decorators-legacy", "decoratorAutoAccessors", "deprecatedImportAssert"],
        attachComment: false,
        errorRecovery: true,
        allowAwaitOutsideFunction: true,
        allowReturnOutsideFunction: true,
        allowImportExportEverywhere: true,
        allowSuperOutsideMethod: true,
        allowUndeclaredExports: true,
      });
      const fault = file.errors?.find(({ reasonCode }) => !HARMLESS.has(reasonCode));
      if (fault) throw fault;
      return file;
    } catch (error) {
      // Anything else is the call stack or the ration running out.
      if (!(error instanceof SyntaxError)) throw tooDeep(0);
      const { message, loc } = error as ParseError;
      const refusal = new Refusal("syntax", message.replace(/\.? \(\d+:\d+\)$/, ""), loc.index);
      if (!furthest || refusal.offset > furthest.offset) furthest = refusal;
    }
  }
  throw furthest;
}

/** A node's children in any order, without the types. */
export function childrenOf(node: Node): Node[] {
  return Object.entries(node)
    .flatMap(([key, value]): unknown => (/^(?:type[A-Z]|returnType|superType|implements)/.test(key) ? [] : value))
    .filter((value): value is Node => typeof value === "object" && value !== null && "type" in value);
}
