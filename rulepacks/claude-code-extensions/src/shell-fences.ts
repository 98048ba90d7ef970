import { languageOfFence } from "@skillcheck/analysis";

/** Whether a fence's tag says that it holds shell commands. `!` marks those that run as the skill loads. */
export function isShellLanguage(tag: string): boolean {
  return tag === "!" || languageOfFence(tag) === "shell";
}
