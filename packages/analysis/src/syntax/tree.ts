import type { Passage, Place } from "@skillcheck/core";

/** Python, JavaScript and TypeScript share one tree, so that a rule is written once for all three. */
export type Expression =
  | StringExpression
  | ConstantExpression
  | NameExpression
  | MemberExpression
  | CallExpression
  | ListExpression
  | MappingExpression
  | FunctionExpression
  | OperationExpression;

interface Node {
  readonly at: Place;
  /** The expression that this one is a part of. Nothing for a whole statement or an assigned value. */
  readonly parent: Expression | undefined;
  /** The innermost function that it stands in. Nothing at the top of the file. */
  readonly within: FunctionExpression | undefined;
}

/** A string, f-string or template. Strings that Python joins because they stand side by side are one. */
export interface StringExpression extends Node {
  readonly kind: "string";
  /** The literal text, with escapes resolved and places that still point into the file, and what is put in between. */
  readonly parts: readonly (Passage | Expression)[];
}

/** A number, a boolean, `None` or `null`, or a regular expression. */
export interface ConstantExpression extends Node {
  readonly kind: "constant";
  readonly value: number | boolean | null | { readonly pattern: string };
}

export interface NameExpression extends Node {
  readonly kind: "name";
  /** A field of the class at hand is a name too, written in full: `self.token`, `this.token`. */
  readonly name: string;
  /** Nothing for a built-in, or for a name that the file never binds. */
  readonly variable: Variable | undefined;
}

/** `a.b`, `a["b"]` and `a[b]`. */
export interface MemberExpression extends Node {
  readonly kind: "member";
  readonly object: Expression;
  /** Where it is a name or a plain string. */
  readonly key: string | undefined;
  /** What stands in square brackets. */
  readonly index: Expression | undefined;
}

/** A call, a `new`, a decorator with arguments, or a tagged template, whose one argument is the template. */
export interface CallExpression extends Node {
  readonly kind: "call";
  readonly callee: Expression;
  /**
   * The callee's dotted name with imports and simple aliases resolved: `subprocess.run` after
   * `from subprocess import run as go`, and `child_process.exec` for `require("node:child_process").exec`. A built-in
   * is its bare name. A step that is no name is empty, so `open(path).read()` is `.read`. So is a
   * variable of the file's own: `session.get` is `.get`, and a local function is empty.
   */
  readonly name: string;
  readonly args: readonly Argument[];
}

export interface Argument {
  /** Python's keyword. */
  readonly name: string | undefined;
  readonly value: Expression;
  readonly isSpread: boolean;
}

/** A list, tuple, set or array. A spread item is an operation `...`. */
export interface ListExpression extends Node {
  readonly kind: "list";
  readonly items: readonly Expression[];
}

export interface MappingExpression extends Node {
  readonly kind: "mapping";
  readonly entries: readonly Entry[];
}

export interface Entry {
  /** Where it is a name in JavaScript or a plain string. */
  readonly key: string | undefined;
  /** The key, where it is written as an expression. */
  readonly index: Expression | undefined;
  readonly value: Expression;
  readonly isSpread: boolean;
}

/** A definition, a method, a lambda or an arrow function. A definition is assigned to its name's variable, and a constructor to its class's. */
export interface FunctionExpression extends Node {
  readonly kind: "function";
  readonly name: string | undefined;
  /** For each parameter, the variables that it binds: several where it is destructured. `self` is left out. */
  readonly parameters: readonly (readonly Variable[])[];
  /** What it returns or yields. */
  readonly results: readonly Expression[];
  readonly decorators: readonly Expression[];
}

/** Whatever else combines values. `await` and TypeScript's casts are left out: the value stands for itself. */
export interface OperationExpression extends Node {
  readonly kind: "operation";
  /**
   * Such as `+`, `/`, `%`, `==`, `in`, `not`, `or`, `...`, `if` (operands: test, then, else) or `for` (a comprehension:
   * its element). JavaScript's are spelt as Python's. A chain of `+`, `and` or `or` is one operation with all its terms.
   */
  readonly operator: string;
  readonly operands: readonly Expression[];
}

/** A name in one scope. Two functions that each have a `text` have two variables. `self.x` and `this.x` are one for each class. */
export interface Variable {
  readonly name: string;
  readonly scope: FunctionExpression | undefined;
  readonly assignments: readonly Assignment[];
  /** Where it is read. */
  readonly uses: readonly NameExpression[];
  readonly isParameter: boolean;
  /** Where it comes from another module. `member` is the name there, for `from a import b` and `const { b } = require("a")`. */
  readonly imported: { readonly module: string; readonly member: string | undefined } | undefined;
}

/** `=`, `+=`, `for … in`, `with … as`, a parameter's default, and a write to a part, as in `a[k] = v`. */
export interface Assignment {
  readonly at: Place;
  /** As written on the left, so `os.environ["A"] = v` can be told. A destructured name is its own assignment. */
  readonly target: Expression;
  /** The variable at the target's root. */
  readonly variable: Variable | undefined;
  readonly value: Expression;
  /** `whole`: the variable is the value. `from-part`: it is a part of the value (a loop, destructuring). `into-part`: the value goes into it (`+=`, `a[k] = v`). */
  readonly form: "whole" | "from-part" | "into-part";
  /** For `const { key } = value`. */
  readonly key: string | undefined;
  /** For `with … as name`, the statements under it. */
  readonly body?: Place;
}

/** Statements that run only in some cases, or whose failure is caught. A `case` counts as an `if`. */
export interface Block {
  readonly kind: "if" | "else" | "loop" | "try" | "catch" | "finally";
  readonly at: Place;
  /** The condition, also of an `else`; what a loop goes through or tests; what Python's `except` names. */
  readonly head: Expression | undefined;
}

/** Each list is in the order of the text. Expressions nest at most a few hundred deep, so a caller may recurse. */
export interface SyntaxTree {
  readonly language: "python" | "javascript";
  readonly calls: readonly CallExpression[];
  /** Without docstrings, which are comments. */
  readonly strings: readonly StringExpression[];
  readonly comments: readonly Passage[];
  readonly assignments: readonly Assignment[];
  readonly functions: readonly FunctionExpression[];
  readonly blocks: readonly Block[];
  /** Every expression that is no part of another, conditions and assigned values too, but no target. What is raised or thrown is the operand of an operation `raise`; what is asserted, of `assert`. */
  readonly roots: readonly Expression[];
  /** What another file gets by importing this one, by name: Python's top-level variables, and JavaScript's exports of either kind. */
  readonly exports: ReadonlyMap<string, Variable>;
}

/** Why a text has no tree. */
export interface SyntaxFault {
  /** `syntax`: the parser refused it. `limit`: it nests too deeply to be read, and may well be valid. */
  readonly kind: "syntax" | "limit";
  readonly message: string;
  readonly at: Place;
}
