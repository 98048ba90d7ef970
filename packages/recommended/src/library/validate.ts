import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import {
  contentSource,
  mainPathOf,
  nameOf,
  parentOf,
  remarkParser,
  resolveConfig,
  run,
  Skill,
  SkillcheckError,
  type Config,
  type ResolvedConfig,
  type SkillSource,
} from "@skillcheck/core";
import { causeOf, diskTree, fastParser, findSkills, treePath } from "@skillcheck/node";
import { catalog } from "../catalog.js";
import { withStrictFieldTypes } from "./field-types.js";
import { SkillMd } from "./skill-md.js";
import { ValidationResult } from "./validation-result.js";

/** A config. No config file is read, and without `packs` those that run are `spec` and `claude-code`. */
export type ValidateOptions = Config;

const DEFAULT_PACKS = ["spec", "claude-code"];

/** Validates a SKILL.md with the folder around it. A file of another name is validated as raw content. */
export function validateFile(path: string, options: ValidateOptions = {}): ValidationResult {
  if (isDirectory(path)) throw new SkillcheckError(`${path} is a folder. Use validateDirectory.`);
  const [tree, file] = [diskTree(), treePath(path)];
  const isSkillFile = nameOf(file).toLowerCase() === "skill.md";
  const source: SkillSource = isSkillFile
    ? { tree, layout: "folder", folder: parentOf(file), fileName: nameOf(file), scope: "project" }
    : contentSource(
        reading(path, (known) => readFileSync(known)),
        tree.display(file),
      );
  return validateOne(source, options);
}

/** Validates every SKILL.md below a folder, by absolute path. Finding none is an error. */
export function validateDirectory(path: string, options: ValidateOptions = {}): Map<string, ValidationResult> {
  if (!isDirectory(path)) throw new SkillcheckError(`${path} is no folder. Use validateFile.`);
  const { sources, unread: [unread] = [] } = findSkills([path], { ignore: configOf(options) });
  if (unread) throw new SkillcheckError(`Cannot read ${unread.path}: ${unread.cause}.`);
  const skills = sources.filter(({ layout }) => layout === "folder");
  if (skills.length === 0) throw new SkillcheckError(`No skills found in "${path}".`);
  return validateAll(skills, options);
}

/** Validates the text of a SKILL.md. What needs a folder, such as links and the folder's name, is not checked. */
export function validateContent(content: string | Uint8Array, options: ValidateOptions = {}): ValidationResult {
  return validateOne(contentSource(content), options);
}

export function validateSkillMd(skillMd: SkillMd, options: ValidateOptions = {}): ValidationResult {
  return validateContent(skillMd.toString(), options);
}

/** Takes a string for content where it holds a line break, and otherwise for a path, which must exist. */
export function validate(input: SkillMd | Uint8Array, options?: ValidateOptions): ValidationResult;
export function validate(
  input: string | SkillMd | Uint8Array,
  options?: ValidateOptions,
): ValidationResult | Map<string, ValidationResult>;
export function validate(
  input: string | SkillMd | Uint8Array,
  options: ValidateOptions = {},
): ValidationResult | Map<string, ValidationResult> {
  if (input instanceof SkillMd) return validateSkillMd(input, options);
  if (typeof input !== "string" || /[\r\n]/.test(input)) return validateContent(input, options);
  return isDirectory(input) ? validateDirectory(input, options) : validateFile(input, options);
}

function reading<T>(path: string, read: (path: string) => T): T {
  try {
    return read(path);
  } catch (error) {
    throw new SkillcheckError(`Cannot check "${path}": ${causeOf(error)}.`, { cause: error });
  }
}

function isDirectory(path: string): boolean {
  return reading(path, (known) => statSync(known).isDirectory());
}

function configOf(options: ValidateOptions): ResolvedConfig {
  return resolveConfig(options, { catalog: { ...catalog, defaults: DEFAULT_PACKS }, root: treePath(".") });
}

function validateAll(sources: readonly SkillSource[], options: ValidateOptions): Map<string, ValidationResult> {
  const parser = fastParser() ?? remarkParser;
  const config = configOf(options);
  const results = new Map(run({ sources }, config, { parser }).skills.map((result) => [result.file, result]));
  return new Map(
    sources.flatMap((source) => {
      const skill = new Skill(source, parser);
      const result = results.get(skill.displayPath(source.fileName));
      return result
        ? [[resolve(mainPathOf(source)), new ValidationResult(skill, withStrictFieldTypes(skill, result, config))]]
        : [];
    }),
  );
}

function validateOne(source: SkillSource, options: ValidateOptions): ValidationResult {
  const [result] = validateAll([source], options).values();
  if (!result) throw new Error("The engine gave no result for the skill.");
  return result;
}
