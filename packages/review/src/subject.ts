import {
  cachedView,
  Passage,
  reopenSkill,
  sha256Of,
  Skill,
  type Discovery,
  type MarkdownParser,
  type ResolvedConfig,
  type SkillFile,
  type SkillSource,
} from "@skillcheck/core";
import { REVIEW_FORMAT } from "./format.js";

/** The inputs of the run, needed to read its skills again. */
export interface ReviewContext {
  readonly discovery: Discovery;
  readonly config: ResolvedConfig;
  readonly parser: MarkdownParser;
  /** Keeps a `skillcheck-disable` comment from silencing an answer's finding. Set it for an untrusted skill. */
  readonly ignoreSuppressions?: boolean;
}

/** A skill under review. */
export interface Subject extends ReturnType<typeof reopenSkill> {
  /** One of its files with the secrets masked. Masking keeps every offset. */
  readonly masked: (path: string) => Passage;
}

export function subjectOf(source: SkillSource, { config, parser, ...options }: ReviewContext): Subject {
  const reopened = reopenSkill(source, config, parser, options);
  const passages = new Map<string, Passage>();
  function masked(file: string): Passage {
    const text = passages.get(file)?.text ?? reopened.mask(reopened.skill.file(file)?.text ?? "");
    const passage = new Passage(text, { file, start: 0, end: text.length });
    passages.set(file, passage);
    return passage;
  }
  return { ...reopened, masked };
}

/** By the path that a result gives each skill. */
export function sourcesOf({ discovery, parser }: ReviewContext): ReadonlyMap<string, SkillSource> {
  return new Map(discovery.sources.map((source) => [new Skill(source, parser).path, source]));
}

const HIDDEN_OR_OURS = /(?:^|\/)\.|^skillcheck(?:-baseline\.json|\.config\.\w+)$/;
const REVIEW_MARK = new RegExp(`"format"\\s*:\\s*"${REVIEW_FORMAT}"`);

/**
 * The files that answers are about. A review saved in the skill's own folder is left out, or it would change the digest
 * and could serve as the source of its own quotes. So are empty files, since a shell creates the review's file before
 * the run.
 */
export const contentFilesOf = cachedView((skill: Skill): SkillFile[] => [
  skill.main,
  ...skill.supportingFiles.filter(
    (file) => !HIDDEN_OR_OURS.test(file.path) && file.size > 0 && (file.isMarkdown || !REVIEW_MARK.test(file.text)),
  ),
]);

/** A hash of a skill's content that ignores its location and line ends. Review files store it, so it must never change. */
export function digestOf(skill: Skill): string {
  const parts = contentFilesOf(skill).map(({ path, content }) => {
    return `${path.normalize()}\0${sha256Of(content.isBinary ? content.bytes : content.passage.text)}`;
  });
  return sha256Of(parts.sort().join("\n")).slice(0, 32);
}
