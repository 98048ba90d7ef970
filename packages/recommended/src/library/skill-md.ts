import {
  applyFixes,
  contentSource,
  dataOfFields,
  edit,
  fieldOf,
  isScalar,
  locate,
  remarkParser,
  Skill,
  SkillcheckError,
  type Edit,
  type Json,
  type Value,
} from "@skillcheck/core";
import { Metadata } from "./metadata.js";

/** Frontmatter fields by key. In a change, `undefined` removes a field. */
export type FieldValues = Readonly<Record<string, Json | undefined>>;

export interface SkillMdParts {
  readonly name: string;
  readonly description: string;
  readonly body: string;
  /** Further fields. */
  readonly fields?: FieldValues;
}

/** The text of a SKILL.md, as a value that never changes. What is not changed is kept to the byte, comments included. */
export class SkillMd {
  readonly #text: string;
  readonly #skill: Skill;

  private constructor(text: string) {
    this.#text = text;
    this.#skill = new Skill(contentSource(text), remarkParser);
  }

  /** The parts need not be valid: validate the result to find out. */
  static create(parts: SkillMdParts): SkillMd {
    return new SkillMd("---\n---\n").with(parts);
  }

  /** Throws where the frontmatter is absent or is not valid YAML. */
  static parse(text: string): SkillMd {
    const parsed = new SkillMd(text);
    if (!parsed.#isReadable)
      throw new SkillcheckError("The text has no valid frontmatter. validateContent names the fault.");
    return parsed;
  }

  get name(): string {
    return this.#skill.field("name")?.passage?.text ?? "";
  }

  get description(): string {
    return this.#skill.description?.text ?? "";
  }

  /** All that follows the frontmatter, with `\n` line ends. */
  get body(): string {
    return this.#skill.body.text;
  }

  get metadata(): Metadata {
    return new Metadata(dataOfFields(this.#skill.fields));
  }

  /** As typed, so that 1.10 stays "1.10". It may stand at the top or under `metadata`, as may `author` and `tags`. */
  get version(): string | undefined {
    return textOf(this.#property("version"));
  }

  get author(): string | undefined {
    return textOf(this.#property("author"));
  }

  /** From a list, or from a string with commas. */
  get tags(): string[] {
    const tags = this.#property("tags");
    const parts = tags?.type === "list" ? tags.items.map(textOf) : (textOf(tags)?.split(",") ?? []);
    return parts.flatMap((tag) => tag?.trim() || []);
  }

  /** A copy with some parts changed. */
  with({ name, description, body, fields }: Partial<SkillMdParts>): SkillMd {
    const named = Object.entries({ name, description }).filter(([, value]) => value !== undefined);
    const changed = [...named, ...Object.entries(fields ?? {})].reduce<SkillMd>(
      (skillMd, [key, value]) => skillMd.#withField(key, value),
      this,
    );
    if (body === undefined) return changed;
    const { main, frontmatter } = changed.#skill;
    const endsAtFence = frontmatter.body.text === "" && !main.text.endsWith("\n");
    return changed.#edited(edit.replace(frontmatter.body, (endsAtFence ? "\n" : "") + body.replace(/\r\n?/g, "\n")));
  }

  /** The text to write to a SKILL.md. */
  toString(): string {
    return this.#text;
  }

  toJSON(): { metadata: Record<string, Json>; body: string } {
    return { metadata: this.metadata.toJSON(), body: this.body };
  }

  get #isReadable(): boolean {
    const { status, problems } = this.#skill.frontmatter;
    return status === "read" && problems.length === 0 && !this.#skill.main.content.isTruncated;
  }

  #property(key: string): Value | undefined {
    return (this.#skill.field(key) ?? fieldOf(this.#skill.field("metadata")?.value, key))?.value;
  }

  #withField(key: string, value: Json | undefined): SkillMd {
    if (value === undefined && !this.#skill.field(key)) return this;
    const edits = value === undefined ? edit.removeField(this.#skill, key) : edit.setField(this.#skill, key, value);
    const changed = this.#edited(...edits);
    if (edits.length > 0 && changed.#isReadable) return changed;
    throw new SkillcheckError(
      `"${key}" cannot be changed on its own: an alias ties it to another field, or the frontmatter would pass its size limit.`,
    );
  }

  #edited(...changes: Edit[]): SkillMd {
    const edits = changes.map(({ at, text }) => ({ ...locate(this.#skill, at), text }));
    return new SkillMd(applyFixes(this.#text, [{ safety: "safe", title: "Change a part", edits }]).text);
  }
}

function textOf(value: Value | undefined): string | undefined {
  return value && isScalar(value) && value.type !== "null" ? value.passage.text : undefined;
}
