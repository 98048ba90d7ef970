import { locate, toolEntriesOf, type Skill } from "@skillcheck/core";
import { hookHandlersOf, loadCommandsOf } from "../claude-code/index.js";
import { shellOf, snippetsIn, type Snippet } from "../commands/index.js";
import { scanScript } from "../scripts/scan.js";
import { CAPABILITY_KINDS, type Capability, type CapabilityUse, type FileText } from "./capability.js";
import { commandsBy, programsOf } from "./commands.js";
import { environmentIn, environmentNamedIn } from "./environment.js";
import { hostsIn, hostsOf } from "./hosts.js";
import { declaredPackages, packagesOf } from "./packages.js";
import { linksOut, pathsIn } from "./paths.js";

/** Its other addresses are those of the packages' home pages and sponsors. */
const LOCK_FILE = "package-lock.json";

function textsOf(skill: Skill): FileText[] {
  return skill.files.filter((file) => !file.content.isBinary).map((file) => ({ file, passage: file.passage }));
}

/** Of a package's scripts, only those that an install runs are the skill's doing. */
const isInUse = ({ origin, mode }: Snippet): boolean => origin !== "package-script" || mode === "runs";

/** Every place that names something which the skill can do or reach. `texts` are by default all of its text files. */
export function capabilityUsesOf(skill: Skill, texts: readonly FileText[] = textsOf(skill)): CapabilityUse[] {
  const files = texts.map((text) => ({ text, snippets: snippetsIn(skill, text.file, text.passage).filter(isInUse) }));
  const shells = files.flatMap(({ snippets }) => snippets).filter(({ language }) => language === "shell");
  const functions = new Set(shells.flatMap((snippet) => shellOf(snippet).functions));
  const usesIn = (snippets: readonly Snippet[]): CapabilityUse[] => [
    ...snippets
      .flatMap(commandsBy)
      .flatMap((command) => [...programsOf(command, functions), ...packagesOf(command), ...hostsOf(command)]),
    ...environmentIn(snippets),
  ];

  const uses = [
    ...declaredBy(skill),
    ...files.flatMap(({ text, snippets }) =>
      [...usesIn(snippets), ...declaredPackages(text), ...namedIn(skill, text, snippets)].sort(
        (a, b) => a.at.start - b.at.start,
      ),
    ),
  ];
  // A credential in a command is also one that the text names.
  return [...new Map(uses.map((use) => [`${use.kind} ${use.value} ${use.at.file} ${use.at.start}`, use])).values()];
}

/** What a host runs or permits without asking. */
function declaredBy(skill: Skill): CapabilityUse[] {
  return [
    ...hookHandlersOf(skill).map(({ event, type, command, args, url, prompt, at }): CapabilityUse => {
      const action = [command ?? url ?? prompt, ...args].map((part) => part?.text ?? type).join(" ");
      return { kind: "hook", value: `${event}: ${action}`, at: (command ?? url ?? prompt)?.at ?? at };
    }),
    ...loadCommandsOf(skill).map(({ command, at }): CapabilityUse => ({
      kind: "load-command",
      value: command.text,
      at,
    })),
    ...toolEntriesOf(skill.field("allowed-tools")).map(({ passage: { text, at } }): CapabilityUse => ({
      kind: "tool",
      value: text,
      at,
    })),
  ];
}

/** Hosts and paths count in prose too, since an agent acts on prose. A script's comments reach nothing. */
function namedIn(skill: Skill, { file, passage }: FileText, snippets: readonly Snippet[]): CapabilityUse[] {
  if (file.name === LOCK_FILE) return passage.findAll(/"resolved": ?"[^"]*/).flatMap((line) => hostsIn(line, true));
  const script = snippets.find(({ origin }) => origin === "script");
  const text = script ? scanScript(passage, script.language).withoutComments : passage;
  return [
    ...hostsIn(text, script !== undefined),
    ...pathsIn(skill, text),
    ...linksOut(skill, file),
    ...(script ? [] : environmentNamedIn(text)),
  ];
}

/** Each capability once, at the first place that names it. */
export function capabilitiesOf(skill: Skill, texts?: readonly FileText[]): Capability[] {
  const uses = capabilityUsesOf(skill, texts);
  return mergeCapabilities(uses.map(({ kind, value, at }) => ({ kind, value, location: locate(skill, at), count: 1 })));
}

/** Folds repeats into the first, and sorts by kind and value. */
export function mergeCapabilities(capabilities: readonly Capability[]): Capability[] {
  const merged = new Map<string, Capability>();
  for (const capability of capabilities) {
    const key = `${CAPABILITY_KINDS.indexOf(capability.kind)} ${capability.value}`;
    const first = merged.get(key);
    merged.set(key, first ? { ...first, count: first.count + capability.count } : capability);
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, capability]) => capability);
}
