import type { Json } from "@skillcheck/core";

/** A skill's frontmatter fields, as data. */
export class Metadata {
  readonly #fields: Readonly<Record<string, Json>>;

  constructor(fields: Readonly<Record<string, Json>>) {
    this.#fields = fields;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#fields, key);
  }

  /** A field's value, or `fallback` where the field is absent or empty. */
  get(key: string): Json | undefined;
  get<Fallback>(key: string, fallback: Fallback): Json | Fallback;
  get(key: string, fallback?: unknown): unknown {
    return (this.has(key) ? structuredClone(this.#fields[key]) : undefined) ?? fallback;
  }

  toJSON(): Record<string, Json> {
    return structuredClone(this.#fields);
  }
}
