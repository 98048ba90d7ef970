import { textOf } from "../syntax/expressions.js";
import type { CallExpression, Expression, FunctionExpression, NameExpression, Variable } from "../syntax/tree.js";

/** Bounds the steps through variables and functions, which may run in a circle. */
const MOST_STEPS = 40;
const MOST_ORIGINS = 200;

export const methodOf = ({ callee }: CallExpression): string => (callee.kind === "member" ? (callee.key ?? "") : "");

export const receiverOf = ({ callee }: CallExpression): Expression | undefined =>
  callee.kind === "member" ? callee.object : undefined;

export const unnamedOf = ({ args }: CallExpression): Expression[] =>
  args.filter(({ name }) => name === undefined).map(({ value }) => value);

export const hasSpread = ({ args }: CallExpression): boolean => args.some(({ isSpread }) => isSpread);

/** A keyword argument of a call, or an entry of a mapping. */
export function settingOf(holder: Expression | undefined, key: string): Expression | undefined {
  if (holder?.kind === "call") return holder.args.find(({ name }) => name === key)?.value;
  return holder?.kind === "mapping" ? holder.entries.find((entry) => entry.key === key)?.value : undefined;
}

export const isConstant = (expression: Expression | undefined, value: boolean | null): boolean =>
  expression?.kind === "constant" && expression.value === value;

/** The file's own function that a call runs. */
export function functionCalledBy({ callee }: CallExpression): FunctionExpression | undefined {
  const value = callee.kind === "name" ? callee.variable?.assignments[0]?.value : undefined;
  return value?.kind === "function" ? value : undefined;
}

/** Follows values back to where they are made, within one file. */
export class Values {
  readonly #callers = new Map<FunctionExpression, CallExpression[]>();
  readonly #origins = new Map<Expression, readonly Expression[]>();
  #steps = 0;

  constructor(calls: readonly CallExpression[]) {
    for (const call of calls) {
      const called = functionCalledBy(call);
      if (called && !this.#callers.get(called)?.push(call)) this.#callers.set(called, [call]);
    }
  }

  /** All that an expression may stand for. What cannot be followed stands for itself. */
  originsOf(expression: Expression | undefined): readonly Expression[] {
    if (!expression) return [];
    const known = this.#origins.get(expression);
    if (known || this.#steps >= MOST_STEPS) return known ?? [expression];
    this.#origins.set(expression, [expression]);
    this.#steps++;
    const found = [...new Set(this.#sourcesOf(expression).flatMap((source) => this.originsOf(source)))];
    this.#steps--;
    const origins = found.length > 0 && found.length <= MOST_ORIGINS ? found : [expression];
    this.#origins.set(expression, origins);
    return origins;
  }

  onlyOriginOf(expression: Expression | undefined): Expression | undefined {
    const [only, another] = this.originsOf(expression);
    return another ? undefined : only;
  }

  /** Every string that the expressions may be. Nothing if one of them is not spelt out. */
  textsOf(expressions: readonly Expression[] | undefined): string[] | undefined {
    const texts = expressions?.flatMap((each) => this.originsOf(each)).map(textOf);
    return texts?.every((text) => text !== undefined) ? texts : undefined;
  }

  /** The strings of a list that is spelt out. */
  listOf(expression: Expression | undefined): string[] | undefined {
    const list = this.onlyOriginOf(expression);
    return list?.kind === "list" ? this.textsOf(list.items) : undefined;
  }

  #sourcesOf(expression: Expression): readonly Expression[] {
    if (expression.kind === "call") return functionCalledBy(expression)?.results ?? [];
    if (expression.kind !== "name" || !expression.variable) return [];
    const { variable } = expression;
    if (variable.isParameter) return this.#argumentsFor(variable);
    if (isChangedInPlace(variable)) return [];
    const assignment = assignmentSeenBy(expression, variable);
    if (assignment?.form === "whole") return [assignment.value];
    const list = this.onlyOriginOf(assignment?.value);
    const isLoop = assignment?.key === undefined && list?.kind === "list";
    return isLoop && list.items.every(({ kind }) => kind !== "list") ? list.items : [];
  }

  #argumentsFor(variable: Variable): Expression[] {
    const { scope, name, assignments } = variable;
    const position = scope?.parameters.findIndex((bound) => bound.includes(variable)) ?? -1;
    const given = ((scope && this.#callers.get(scope)) ?? []).map(
      (call) => settingOf(call, name) ?? unnamedOf(call)[position] ?? assignments[0]?.value,
    );
    const isReassigned = assignments.length > 1;
    return !isReassigned && given.every((value) => value !== undefined) ? given : [];
  }
}

function isChangedInPlace({ assignments, uses }: Variable): boolean {
  const isCollection = assignments.some(({ value }) => value.kind === "list" || value.kind === "mapping");
  const grows = ({ parent }: NameExpression): boolean =>
    parent?.kind === "member" && /^(?:append|extend|insert|add|update|push)$/.test(parent.key ?? "");
  return isCollection && (assignments.some(({ form }) => form === "into-part") || uses.some(grows));
}

/** Scripts reuse one name for each subcommand's parser, so the last assignment before the use is the one that counts. */
function assignmentSeenBy(use: NameExpression, variable: Variable): Variable["assignments"][number] | undefined {
  const assignments = variable.assignments.filter(({ form }) => form !== "into-part");
  if (assignments.length === 1) return assignments[0];
  return use.within === variable.scope ? assignments.findLast(({ value }) => value.at.end <= use.at.start) : undefined;
}
