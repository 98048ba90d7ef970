import { cachedView, nameOf, type Passage, type FileRole, type Skill, type SkillFile } from "@skillcheck/core";
import { commandsOf, interpretedBy, snippetsIn, type Command, type Snippet } from "../commands/index.js";
import { importsIn } from "../scripts/imports.js";
import { resolveImport } from "../scripts/resolve-import.js";
import { scanScript } from "../scripts/scan.js";
import { roleOf } from "./role.js";

/** A file in one of these roles is in use without anything naming it. */
const IN_USE: ReadonlySet<FileRole> = new Set(["main", "reference", "script", "hook", "manifest"]);
const PATH = /[\w@+./-]+/;
const ORDER_TO_RUN = /\b(?:run|execute|source|launch|invoke|start|call|use)\b(?:(?![.!?]\s)[^\n]){0,60}$/i;
const ORDER_TO_READ = /\b(?:read|follow|load|apply|obey|see)\b(?:(?![.!?]\s)[^\n]){0,60}$/i;
/** These run nothing that they are given, unless their output goes on to another command. */
const ONLY_SHOWS = /^(?:cat|echo|printf|ls|head|tail|less|wc|grep|rg|diff|stat|test|\[|chmod|rm|touch|git)$/;

const filesByName = cachedView((skill: Skill) => {
  const files = new Map<string, SkillFile[]>();
  for (const file of skill.supportingFiles) if (!files.get(file.name)?.push(file)) files.set(file.name, [file]);
  return files;
});

/** A path is often put together from parts, so its last name is enough. */
function filesAt(skill: Skill, path: string): readonly SkillFile[] {
  return filesByName(skill).get(nameOf(path).replace(/\.$/, "")) ?? [];
}

function filesNamedIn(skill: Skill, text: string): SkillFile[] {
  return [...new Set(text.match(new RegExp(PATH, "g")))].flatMap((path) => filesAt(skill, path));
}

/** The files that `tests/*.sh` stands for. */
function filesMatching(skill: Skill, glob: string): SkillFile[] {
  const { folder, ending } = /(?:^|\/)(?<folder>[\w.-]+)\/\*(?<ending>[\w.-]*)$/.exec(glob)?.groups ?? {};
  if (folder === undefined || ending === undefined) return [];
  return skill.supportingFiles.filter(
    ({ path, name }) => `/${path}`.endsWith(`/${folder}/${name}`) && name.endsWith(ending),
  );
}

function filesRunByCommand(skill: Skill, command: Command): SkillFile[] {
  const { name, program, args, assignments, redirects, pipedTo, parent } = command;
  const isPassedOn = pipedTo.length > 0 || parent !== undefined || redirects.some(({ operator }) => operator === ">");
  if (ONLY_SHOWS.test(name) && !isPassedOn) return [];
  const started = interpretedBy(command);
  const words = [
    ...(program ? [program] : []),
    ...args,
    ...assignments.flatMap(({ values }) => values),
    ...redirects.filter(({ operator }) => operator.startsWith("<")).map(({ target }) => target),
  ];
  return [
    ...words.flatMap(({ text }) => [...filesNamedIn(skill, text), ...filesMatching(skill, text)]),
    ...(started?.from === "module" ? filesAt(skill, `${started.module.text.replaceAll(".", "/")}.py`) : []),
  ];
}

function filesRunByCode(skill: Skill, runner: SkillFile, snippet: Snippet): SkillFile[] {
  const { language, passage } = snippet;
  if (language === "shell") return commandsOf(snippet).flatMap((command) => filesRunByCommand(skill, command));
  // Other code has too many ways to run a file to tell them from reading it, so naming it counts.
  const scan = scanScript(passage, language);
  const imports = importsIn(scan, language).flatMap((written) => resolveImport(skill, runner, language, written));
  return [...imports.flatMap(({ file }) => file ?? []), ...filesNamedIn(skill, scan.withoutComments.text)];
}

function filesOrderedIn(skill: Skill, prose: Passage): SkillFile[] {
  return prose
    .findAll(PATH)
    .flatMap((path) =>
      filesAt(skill, path.text).filter(({ isMarkdown }) =>
        (isMarkdown ? ORDER_TO_READ : ORDER_TO_RUN).test(path.before),
      ),
    );
}

function filesRunBy(skill: Skill, runner: SkillFile): SkillFile[] {
  const snippets = snippetsIn(skill, runner);
  const run = snippets.flatMap((snippet) => filesRunByCode(skill, runner, snippet));
  if (runner.isMarkdown) return [...run, ...filesOrderedIn(skill, runner.passage)];
  // Nothing here parses a Makefile, Ruby or Go.
  const isUnparsedCode = snippets.length === 0 && roleOf(skill, runner) !== "reference" && !runner.content.isBinary;
  return isUnparsedCode ? filesNamedIn(skill, runner.text) : run;
}

const filesRun = cachedView((skill: Skill): ReadonlySet<SkillFile> => {
  const run = new Set<SkillFile>();
  const runners = new Set(skill.files.filter((file) => IN_USE.has(roleOf(skill, file))));
  // A set's loop also visits what is added on the way.
  for (const runner of runners) {
    for (const file of filesRunBy(skill, runner)) {
      if (file !== runner) run.add(file);
      runners.add(file);
    }
  }
  return run;
});

/**
 * Whether using the skill runs the file, whatever its role: SKILL.md, a reference, a hook, a package script or a script
 * orders, runs, sources or imports it. For Markdown, whether the agent is told to read or follow it. In doubt, it does.
 */
export function isRunBySkill(skill: Skill, file: SkillFile): boolean {
  return filesRun(skill).has(file);
}
