import type { Assignment, FunctionExpression, NameExpression, Variable } from "./tree.js";

/** A variable while its file is being read. */
export interface OpenVariable extends Variable {
  readonly assignments: Assignment[];
  readonly uses: NameExpression[];
  isParameter: boolean;
  imported: Variable["imported"];
}

/** A `block` is also a Python comprehension. A `class` holds the fields, and is hidden from the functions in it. */
type ScopeKind = "module" | "function" | "block" | "class";

export class Scope {
  readonly kind: ScopeKind;
  readonly parent: Scope | undefined;
  readonly within: FunctionExpression | undefined;
  readonly variables = new Map<string, OpenVariable>();
  /** Python's `global` and `nonlocal`: the scope in which the search for a name goes on. */
  readonly redirects = new Map<string, Scope>();
  /** What `self` or `this` is called here, and the class that it stands for. */
  receiver: { readonly name: string; readonly fields: Scope } | undefined;
  /** A class's constructor. */
  initializer: FunctionExpression | undefined;

  constructor(kind: ScopeKind, parent?: Scope, within: FunctionExpression | undefined = parent?.within) {
    this.kind = kind;
    this.parent = parent;
    this.within = within;
    this.receiver = parent?.receiver;
  }

  /** Where `var` and `:=` bind. */
  get outsideBlocks(): Scope {
    return this.kind === "block" && this.parent ? this.parent.outsideBlocks : this;
  }

  declare(name: string): OpenVariable {
    const outer = this.redirects.get(name);
    if (outer) return outer.find(name) ?? outer.declare(name);
    let variable = this.variables.get(name);
    if (!variable) {
      variable = { name, scope: this.within, assignments: [], uses: [], isParameter: false, imported: undefined };
      this.variables.set(name, variable);
    }
    return variable;
  }

  find(name: string): OpenVariable | undefined {
    return this.variables.get(name) ?? (this.redirects.get(name) ?? this.#enclosing())?.find(name);
  }

  #enclosing(): Scope | undefined {
    let scope = this.parent;
    // A comprehension in a class's body may read the class's names in its first `in`.
    while (scope?.kind === "class" && this.kind !== "block") scope = scope.parent;
    return scope;
  }
}
