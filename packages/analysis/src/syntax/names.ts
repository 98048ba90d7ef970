import { argumentOf, textOf } from "./expressions.js";
import type { CallExpression, Expression, Variable } from "./tree.js";

/** Calls that give the module which their argument names. */
const LOADERS = new Set(["require", "import", "__import__", "importlib.import_module", "process.getBuiltinModule"]);
/** Objects whose members are the built-ins. */
const GLOBAL_OBJECTS = new Set(["globalThis", "global", "window", "builtins", "__builtins__"]);
/** Bounds the steps through members and aliases, which may run in a circle. */
const MAX_STEPS = 64;

const aliases = new WeakMap<Variable, string>();

/** As `CallExpression.name`, for any expression: `os.environ` for `env` after `from os import environ as env`. */
export function dottedNameOf(expression: Expression): string {
  return nameOf(expression, MAX_STEPS);
}

/** The module that `require("a")`, `import("a")` or their like in Python loads. */
export function moduleLoadedBy(expression: Expression): string | undefined {
  return expression.kind === "call" && LOADERS.has(expression.name) ? textOf(argumentOf(expression, 0)) : undefined;
}

function nameOf(expression: Expression | undefined, steps: number): string {
  if (steps === 0) return "";
  switch (expression?.kind) {
    case "name":
      return expression.variable ? aliasOf(expression.variable, steps - 1) : expression.name;
    case "member":
      return joined(nameOf(expression.object, steps - 1), expression.key);
    case "call":
      return resultOf(expression, steps - 1);
    default:
      return "";
  }
}

function joined(object: string, key: string | undefined): string {
  if (key === undefined) return "";
  if (key === "default") return object;
  if (object.endsWith(".")) return object + key;
  return GLOBAL_OBJECTS.has(object) ? key : `${object}.${key}`;
}

const withoutScheme = (module: string): string => module.replace(/^node:/, "");

/** A few calls only hand on something that has a name. */
function resultOf(call: CallExpression, steps: number): string {
  const callee = nameOf(call.callee, steps);
  const first = argumentOf(call, 0);
  if (LOADERS.has(callee)) return withoutScheme(textOf(first) ?? "");
  if (callee === "getattr") return joined(nameOf(first, steps), textOf(argumentOf(call, 1)));
  if (callee === "util.promisify") return nameOf(first, steps);
  return callee === "module.createRequire" ? "require" : "";
}

function aliasOf(variable: Variable, steps: number): string {
  let alias = aliases.get(variable);
  if (alias === undefined) {
    aliases.set(variable, "");
    aliases.set(variable, (alias = findAlias(variable, steps)));
  }
  return alias;
}

function findAlias({ imported, assignments, isParameter }: Variable, steps: number): string {
  if (imported) {
    const module = withoutScheme(imported.module);
    return imported.member === undefined ? module : joined(module, imported.member);
  }
  // A constant such as `None` only holds the place until the value comes.
  const [only, another] = assignments.filter(({ form, value }) => form !== "into-part" && value.kind !== "constant");
  if (!only || another || isParameter) return "";
  const name = nameOf(only.value, steps);
  return only.form === "whole" ? name : joined(name, only.key);
}
