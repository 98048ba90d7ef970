import type {
  Assignment,
  CallExpression,
  Expression,
  FunctionExpression,
  NameExpression,
  SyntaxTree,
  Variable,
} from "@skillcheck/analysis";
import { cachedView, contains } from "@skillcheck/core";

const ADDS =
  /^(?:append|extend|insert|push|unshift|add|update|set|write|writestr|attach|add_header|set_content|set_payload|setHeader)$/;

function rootOf(expression: Expression): Variable | undefined {
  let root = expression;
  while (root.kind === "member") root = root.object;
  return root.kind === "name" ? root.variable : undefined;
}

function grouped<Key, Item>(items: readonly Item[], keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** What the tracer looks up in a tree again and again. */
export const indexOf = cachedView(({ calls, functions }: SyntaxTree) => ({
  /** The calls that put something into a variable, such as `found.append(text)`. */
  additions: grouped<Variable, CallExpression>(calls, ({ callee }) =>
    callee.kind === "member" && ADDS.test(callee.key ?? "") ? rootOf(callee) : undefined,
  ),
  callsWithin: grouped<FunctionExpression, CallExpression>(calls, ({ within }) => within),
  functionsByName: grouped<string, FunctionExpression>(functions, ({ name }) => name),
}));

const BUILT_IN_METHOD = /^(?:get|read|write|open|append|add|update|post|put|send|close|join|format)$/;

/** No types are known, so a method is taken to be the file's function of that name. */
export function methodsCalledBy({ callee, name }: CallExpression, tree: SyntaxTree): readonly FunctionExpression[] {
  const ofOwnClass = callee.kind === "name" ? /^(?:self|this)\.(\w+)$/.exec(callee.name)?.[1] : undefined;
  const ofValue =
    callee.kind === "member" && name.startsWith(".") && !BUILT_IN_METHOD.test(callee.key ?? "")
      ? callee.key
      : undefined;
  return (
    indexOf(tree)
      .functionsByName.get(ofOwnClass ?? ofValue ?? "")
      ?.slice(0, 2) ?? []
  );
}

export function isWithin(inner: FunctionExpression | undefined, outer: FunctionExpression | undefined): boolean {
  let scope = inner;
  while (scope && scope !== outer) scope = scope.within;
  return scope !== undefined;
}

/** The items that are added to a list after it is made. */
export function appendedTo(variable: Variable, tree: SyntaxTree): Expression[] {
  const passed = (indexOf(tree).additions.get(variable) ?? []).flatMap(({ args }) => args);
  const assigned = variable.assignments.filter(({ form }) => form === "into-part");
  return [...passed, ...assigned]
    .map(({ value }) => value)
    .sort((a, b) => a.at.start - b.at.start)
    .slice(0, 100);
}

const bindingsOf = cachedView(({ assignments }: Variable) => assignments.filter(({ body }) => body));

/** The `with … as name` that a use of the name stands under. A function or a generator may run after that has ended. */
export function bindingOf(use: NameExpression): Assignment | undefined {
  const binding =
    use.variable &&
    bindingsOf(use.variable).findLast(
      ({ body, target }) => body && contains(body, use.at) && target.within === use.within,
    );
  for (let outer = binding && use.parent; outer; outer = outer.parent)
    if (outer.kind === "operation" && outer.operator === "for") return undefined;
  return binding;
}

/** Whether an assignment can give a name its value under a `with` that binds it: it stands there, or in another function. */
export const reachesUnder = ({ at, body = at, target }: Assignment, other: Assignment): boolean =>
  other.target.within !== target.within || (other.at.start >= at.start && other.at.start < body.end);
