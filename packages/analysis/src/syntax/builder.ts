import type { Passage, Place } from "@skillcheck/core";
import { partsOf, textOf } from "./expressions.js";
import { dottedNameOf, moduleLoadedBy } from "./names.js";
import { tooDeep } from "./refusal.js";
import { Scope, type OpenVariable } from "./scope.js";
import type {
  Argument,
  Assignment,
  Block,
  Expression,
  FunctionExpression,
  NameExpression,
  SyntaxTree,
  Variable,
} from "./tree.js";

/** Offsets in the passage that is read. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A function while its body is being read. */
export interface OpenFunction extends FunctionExpression {
  readonly parameters: Variable[][];
  readonly results: Expression[];
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
type Content<T = Expression> = T extends Expression ? Omit<T, "at" | "parent" | "within"> : never;

/** Of statements and expressions together. Python itself stops at 200 brackets. */
const MAX_DEPTH = 250;

const byPlace = ({ at: a }: { at: Place }, { at: b }: { at: Place }): number => a.start - b.start || b.end - a.end;

/** What the readers of both languages share. Names are resolved last, since one may be used above its definition. */
export class TreeBuilder {
  readonly source: Passage;
  readonly module = new Scope("module");
  scope = this.module;
  readonly #expressions: Expression[] = [];
  readonly #assignments: Writable<Assignment>[] = [];
  readonly #references = new Map<Writable<NameExpression>, Scope>();
  readonly #blocks: Block[] = [];
  #depth = 0;

  constructor(source: Passage) {
    this.source = source;
  }

  text({ from, to }: Range): string {
    return this.source.text.slice(from, to);
  }

  place({ from, to }: Range): Place {
    return this.source.slice(from, to).at;
  }

  /** Every recursive step of a reader goes through here. */
  nested<T>(range: Range, read: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw tooDeep(range.from);
    const result = read();
    this.#depth--;
    return result;
  }

  inScope<T>(scope: Scope, read: () => T): T {
    const outer = this.scope;
    this.scope = scope;
    const result = read();
    this.scope = outer;
    return result;
  }

  inBlock<T>(read: () => T): T {
    return this.inScope(new Scope("block", this.scope), read);
  }

  add<T extends Content>(range: Range, content: T): Extract<Expression, Pick<T, "kind">> {
    const expression = {
      at: this.place(range),
      parent: undefined,
      within: this.scope.within,
      ...content,
    } as Expression;
    for (const part of partsOf(expression)) (part as Writable<Expression>).parent = expression;
    this.#expressions.push(expression);
    return expression as Extract<Expression, Pick<T, "kind">>;
  }

  operation(range: Range, operator: string, operands: readonly Expression[]): Expression {
    return this.add(range, { kind: "operation", operator, operands });
  }

  call(range: Range, callee: Expression, args: readonly Argument[]): Expression {
    return this.add(range, { kind: "call", callee, name: "", args });
  }

  member(range: Range, object: Expression, key: string | Expression): Expression {
    const index = typeof key === "string" ? undefined : key;
    return this.add(range, { kind: "member", object, key: typeof key === "string" ? key : textOf(key), index });
  }

  /** A name that is looked up from the present scope, unless its variable is given. */
  name(range: Range, name: string, variable?: Variable): NameExpression {
    const expression = this.add(range, { kind: "name", name, variable });
    if (!variable) this.#references.set(expression, this.scope);
    return expression;
  }

  /** `self.key` or `this.key`, if that is what the object is called here. */
  field(range: Range, object: string, key: string): NameExpression | undefined {
    const { receiver } = this.scope;
    return receiver?.name === object ? this.name(range, `${object}.${key}`, receiver.fields.declare(key)) : undefined;
  }

  function(
    range: Range,
    name: string | undefined,
    decorators: readonly Expression[],
    readInside: (open: OpenFunction) => void,
  ): FunctionExpression {
    const open = this.add(range, { kind: "function", name, parameters: [], results: [], decorators }) as OpenFunction;
    this.inScope(new Scope("function", this.scope, open), () => readInside(open));
    return open;
  }

  parameter(name: string): OpenVariable {
    return Object.assign(this.scope.declare(name), { isParameter: true });
  }

  block(range: Range, kind: Block["kind"], head?: Expression): void {
    this.#blocks.push({ kind, at: this.place(range), head });
  }

  result(value: Expression): void {
    (this.scope.within as OpenFunction | undefined)?.results.push(value);
  }

  /** `body` is the statements under a `with` that binds the target. */
  assign(
    range: Range,
    target: Expression,
    value: Expression,
    form: Assignment["form"],
    key?: string,
    body?: Range,
  ): void {
    const at = this.place(range);
    this.#assignments.push({
      at,
      target,
      variable: undefined,
      value,
      form: target.kind === "name" ? form : "into-part",
      key,
      ...(body && { body: this.place(body) }),
    });
  }

  /** Assigns to a variable that is at hand. */
  define(range: Range, variable: Variable, value: Expression): void {
    this.assign(range, this.name(range, variable.name, variable), value, "whole");
  }

  /** `unbound` may give a variable to a name that the file never binds. */
  finish(
    language: SyntaxTree["language"],

    unbound?: (name: NameExpression) => Variable | undefined,
  ): Omit<SyntaxTree, "exports" | "comments"> {
    const assignments = this.#assignments.sort(byPlace);
    const expressions = this.#expressions.sort(byPlace);
    const targets = new Set(assignments.map(({ target }) => target));
    for (const [name, scope] of this.#references) {
      // JavaScript makes a global of a name that is assigned and never declared.
      if (targets.has(name) && !scope.find(name.name)) this.module.declare(name.name);
    }
    for (const [name, scope] of this.#references) name.variable = scope.find(name.name) ?? unbound?.(name);

    const written = new Set<Expression>();
    for (const assignment of assignments) {
      let root = assignment.target;
      while (root.kind === "member") root = root.object;
      if (root.kind !== "name") continue;
      written.add(root);
      assignment.variable = root.variable;
      (root.variable as OpenVariable | undefined)?.assignments.push(assignment);
    }
    for (const name of expressions) {
      if (name.kind === "name" && !written.has(name)) (name.variable as OpenVariable | undefined)?.uses.push(name);
    }
    const calls = expressions.filter((expression) => expression.kind === "call");
    for (const call of calls) Object.assign(call, { name: dottedNameOf(call.callee) });
    for (const assignment of assignments) noteLoadedModule(assignment);

    return {
      language,
      calls,
      strings: expressions.filter((expression) => expression.kind === "string"),
      blocks: this.#blocks.sort(byPlace),
      assignments,
      functions: expressions.filter((expression) => expression.kind === "function"),
      roots: expressions.filter((expression) => !expression.parent && !targets.has(expression)),
    };
  }
}

/** `const a = require("a")`, `const { b } = require("a")` and `const b = require("a").b` are imports. */
function noteLoadedModule({ variable, value, form, key }: Assignment): void {
  if (!variable || form === "into-part") return;
  const picked = form === "whole" && value.kind === "member" ? value : undefined;
  const module = moduleLoadedBy(picked?.object ?? value);
  if (module !== undefined) (variable as OpenVariable).imported ??= { module, member: picked?.key ?? key };
}
