import { dataOfFields, SkillcheckError, type Finding, type Json, type Skill, type SkillResult } from "@skillcheck/core";
import { Metadata } from "./metadata.js";
import { SkillMd } from "./skill-md.js";

export interface ValidationJson {
  readonly valid: boolean;
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  readonly suggestions: readonly Finding[];
  readonly metadata: Record<string, Json>;
  readonly body: string;
}

export class ValidationResult {
  /** Whether there are no errors. Warnings leave a skill valid. */
  readonly isValid: boolean;
  /** Of every severity. */
  readonly findings: readonly Finding[];
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** The fields as plain data, valid or not: as many as could be read. */
  readonly rawMetadata: Readonly<Record<string, Json>>;
  /** Absent where there is no frontmatter to read. */
  readonly metadata: Metadata | undefined;
  /** The Markdown after the frontmatter. */
  readonly body: string;
  /** Absent where the skill is invalid. */
  readonly skillMd: SkillMd | undefined;

  constructor(skill: Skill, { findings, obstacle }: SkillResult) {
    this.findings = findings;
    this.errors = findings.filter(({ severity }) => severity === "error");
    this.warnings = findings.filter(({ severity }) => severity === "warning");
    this.isValid = this.errors.length === 0;
    this.rawMetadata = dataOfFields(skill.fields);
    const hasFrontmatter = skill.frontmatter.status === "read";
    this.metadata = hasFrontmatter ? new Metadata(this.rawMetadata) : undefined;
    this.body = skill.body.text;
    const stored = new TextDecoder("utf-8", { ignoreBOM: true }).decode(skill.main.content.bytes);
    this.skillMd = this.isValid && hasFrontmatter && !obstacle ? SkillMd.parse(stored) : undefined;
  }

  /** `skillMd`, for a caller who expects the skill to be valid. Throws where it is not. */
  toSkillMd(): SkillMd {
    if (this.skillMd) return this.skillMd;
    const causes = (this.isValid ? this.findings : this.errors).map(({ message }) => message);
    throw new SkillcheckError(["The skill is invalid.", ...causes].join(" "));
  }

  toJSON(): ValidationJson {
    const { isValid: valid, errors, warnings, body } = this;
    const suggestions = this.findings.filter(({ severity }) => severity === "suggestion");
    return { valid, errors, warnings, suggestions, metadata: { ...this.rawMetadata }, body };
  }
}
