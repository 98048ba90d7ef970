import { cachedView, type Passage, type Skill } from "@skillcheck/core";
import type { Command } from "../commands/command.js";
import { workingScriptsOf, type Script } from "../scripts/scripts.js";
import { documentedCallsOf, type DocumentedCall } from "./documented-calls.js";
import { isFlag, misfitsOf, type Misfit } from "./match-call.js";
import { meansNamesake } from "./namesake.js";
import { interfaceOf } from "./read-interface.js";

/** One way in which a skill's calls do not fit a script, at the first call that shows it. */
export type CallFault = Misfit & {
  readonly script: Script;
  readonly command: Command;
  /** The same fault in later calls. */
  readonly repeats: Passage[];
};

const DEMANDS = /\brequired ?=|add_subparsers|add_argument\(\s{0,80}(?!["']-|\s)/;

/** Whether the text of an argparse script shows that it takes the call, which saves parsing it. */
function plainlyFits({ args }: DocumentedCall, { file: { text } }: Script): boolean {
  if (args.length === 1 && args[0]?.text === "--help") return true;
  if (!text.includes("add_argument") || DEMANDS.test(text)) return false;
  return args.every((word, index) => {
    const [before, next] = [args[index - 1], args[index + 1]];
    if (!isFlag(word)) return before !== undefined && isFlag(before);
    const start = Math.max(text.indexOf(`"${word.text}"`), text.indexOf(`'${word.text}'`));
    const [declaration = ""] = text.slice(start, start + 600).split(/add_argument|parse_args/, 1);
    if (start === -1 || !/add_argument\([\s"',\w-]{0,60}$/.test(text.slice(Math.max(0, start - 80), start)))
      return false;
    if (!next || isFlag(next)) return declaration.includes("store_true");
    return (
      !declaration.includes("action") && (!declaration.includes("choices") || declaration.includes(`"${next.text}"`))
    );
  });
}

function keyOf(misfit: Misfit): string {
  if (misfit.kind === "missing") return `missing ${misfit.names.join()}`;
  return misfit.kind === "surplus" ? `surplus ${misfit.subcommand}` : `${misfit.kind} ${misfit.marked.text}`;
}

/** Where the calls in SKILL.md and the references do not fit the skill's own scripts. */
export const callFaultsOf: (skill: Skill) => readonly CallFault[] = cachedView((skill: Skill) =>
  workingScriptsOf(skill).flatMap((script) => {
    const calls = documentedCallsOf(skill, script.file).filter(
      (call) => !(call.mayBePartial && call.args.length === 0) && !plainlyFits(call, script),
    );
    const accepted = calls.length > 0 ? interfaceOf(script, skill) : undefined;
    const faults = new Map<string, CallFault>();
    for (const call of calls) {
      const misfits = accepted ? misfitsOf(call, accepted) : [];
      if (meansNamesake(skill, call, misfits)) continue;
      for (const misfit of misfits) {
        const first = faults.get(keyOf(misfit));
        if (first) first.repeats.push(misfit.marked);
        else faults.set(keyOf(misfit), { ...misfit, script, command: call.command, repeats: [] });
      }
    }
    return [...faults.values()];
  }),
);
