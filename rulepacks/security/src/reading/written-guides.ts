import { commandsOf, type Command, type Snippet } from "@skillcheck/analysis";
import { cachedView, type Place, type Skill } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import { AGENT_FILES } from "../signs/agent-files.js";
import { holding } from "./markdown-code.js";
import { onlyShowsArguments, snippetAt } from "./standing.js";

export const LOADED_BY_HOSTS = /(?:^|\/)(?:(?:agents|commands|rules|prompts|\.\w+)\/|(?:AGENTS|CLAUDE|GEMINI)\.md$)/;

const GUIDE = /(?:^|\/)(?!(?:SKILL|HEARTBEAT|IDENTITY|USER|TOOLS|BOOT\w*)\.md)(?<name>[\w.-]{1,100}\.md)$/i;
const MOST_GUIDES = 20;

type Guide = Place & { readonly name: string };

/** `cat > GUIDE.md <<'EOF'`, where the shell runs nothing of the text, and no host loads the file. */
function guideOf({ name: program, args, redirects, pipedTo, parent }: Command): Guide[] {
  if (program !== "cat" || args.length > 0 || redirects.length !== 2 || pipedTo.length > 0 || parent) return [];
  const text = redirects.find(({ operator }) => /^<<-?$/.test(operator))?.target;
  const path =
    redirects.find(({ operator, descriptor = 1 }) => /^>>?$/.test(operator) && descriptor === 1)?.target.text ?? "";
  const name = GUIDE.exec(path)?.groups?.["name"];
  if (!text || !name || LOADED_BY_HOSTS.test(path) || AGENT_FILES.test(path)) return [];
  return text.parts.some(({ kind }) => kind === "output") ? [] : [{ ...text.at, name }];
}

/** Whether a command may run, move or pass on a file of this name, or any Markdown file. */
function uses(command: Command, name: string): boolean {
  const { program, args, assignments, redirects, pipedTo, parent } = command;
  const read = redirects.flatMap(({ operator, target }) => (operator === "<" ? [target] : []));
  const words = [...(program ? [program] : []), ...args, ...read, ...assignments.flatMap(({ values }) => values)];
  const onlyShows = program && !parent && pipedTo.length === 0 && onlyShowsArguments(command);
  return !onlyShows && words.some(({ text }) => text.includes(name) || text.includes("*.md"));
}

const guidesIn = cachedView((snippet: Snippet): readonly Guide[] => {
  const commands = commandsOf(snippet);
  const guides = commands.flatMap(guideOf).slice(0, MOST_GUIDES);
  return guides.filter(({ name }) => !commands.some((command) => uses(command, name)));
});

/** The name of the document that a script only writes at this place. Its text counts as that of a shipped document. */
export function guideAt(skill: Skill, scanned: ScannedFile, at: Place): string | undefined {
  const snippet = snippetAt(skill, scanned, at);
  return snippet?.language === "shell" ? holding(guidesIn(snippet), at)?.name : undefined;
}
