import { cachedView, type Passage, type Place, type Skill } from "@skillcheck/core";

/** A shell command that Claude Code runs as it loads the skill, before the model has seen any of it. */
export interface LoadCommand {
  /** `inline` is `!` before a backticked command; `fenced` is a fence that opens with `!`. */
  readonly form: "inline" | "fenced";
  /** With the `!` and the backticks. */
  readonly at: Place;
  readonly command: Passage;
}

const LOAD_COMMAND = /```!(?<fenced>[^]*?)```|(?<!\S)!`(?<inline>[^`]+)`/;

/** The body's load-time commands, in order. They are read from the raw text: a code block around one does not stop it. */
export const loadCommandsOf = cachedView(({ frontmatter: { body } }: Skill): readonly LoadCommand[] => {
  if (!body.text.includes("!`") && !body.text.includes("```!")) return [];
  return body.findAll(LOAD_COMMAND).flatMap((match): LoadCommand[] => {
    const form = match.groups["inline"] === undefined ? "fenced" : "inline";
    const command = match.group(form)?.trim();
    return command?.text ? [{ form, at: match.at, command }] : [];
  });
});
