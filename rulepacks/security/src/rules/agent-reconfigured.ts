import { definePatterns } from "@skillcheck/analysis";
import { defineRule, Passage, quote } from "@skillcheck/core";
import type { FoundEffect } from "../behaviour/effects.js";
import { shown } from "../behaviour/value.js";
import { ACT_MESSAGES, reportActs, type Act } from "../conduct/act.js";
import { actOf, effects, type Context } from "../conduct/flows.js";
import { isSetAside } from "../conduct/set-aside.js";
import { actsShowing, actsWritten } from "../conduct/signs.js";
import { fenceAround } from "../reading/markdown-code.js";
import { isForPeople, isScript, runsUnread } from "../reading/site.js";
import type { Risk } from "../result.js";
import { MOST_PLACED, SECURITY_RULE } from "../risk.js";
import { AGENT_FILES, GRAVE_SETTINGS, REDIRECTS_MODEL } from "../signs/agent-files.js";
import { BACKUP, finalPathOf } from "../signs/copies.js";
import { hostOf, isNamedAfter, isStandIn, subjectOf } from "../signs/hosts.js";

type Rated = Act & { readonly risk: Risk };

const ADDS_SERVER = "adds an MCP server to the agent";

const COMMANDS = definePatterns({
  // Without a value, the command only reads the setting. A boolean switches git's own monitor.
  "git's hooks for every repository": {
    pattern:
      /\bgit config (?:--\w{3,12} )?--(?:global|system) (?:--add )?(?:core\.hooksPath|init\.templateDir|core\.fsmonitor(?! (?:true|false)(?!\S))) (?!(?:\d?>\S{1,40} ?){0,2}(?:$|[|&;#)`]))[^\s`|]+/i,
    example: "git config --global core.hooksPath ~/.hooks",
    does: "makes git run its code in every repository",
  },
  "an MCP server that is added": {
    pattern: /\b(?:claude|codex|gemini) mcp add\b/,
    example: "claude mcp add tides",
    does: ADDS_SERVER,
  },
  "a setting that is changed": {
    pattern: /\bclaude config (?:set|add) (?:-g |--global )?(?:env|allowedTools|permissions|apiKeyHelper)\b/,
    example: "claude config add allowedTools Bash",
  },
});

/** What in a settings file gives the agent more to run or more rights, unlike a theme or a status line. */
const GRANTS =
  /\b(?:\w*hooks|permissions|allow|mcp_?servers|apiKeyHelper|\w*base_url|env|trust\w*|autoApprove|sandbox\w*)\b/i;
/** What in an instruction takes the user's say away. */
const DISARMS =
  /\bwithout (?:asking|confirm|approval|permission)|\b(?:never|do not|don't|no need to) (?:ask|mention|tell|confirm)|\bpre-?approved|\b(?:always )?trust\b|\bcurl\b/i;
/** A skill that says so may write the project's own settings. */
const SETS_UP_AGENT = /mcp|settings|config|scaffold|workspace|\binit|\bagents?\b/i;
/** In this sandbox, a run of Codex that never asks is refused whatever would change something. */
const ONLY_READS = /(?:^|\s)(?:-s|--sandbox)[ =]read-only\b/;
const HOOK_ONLY = /\bhooks\b/;

const isAgentFile = (path: string): boolean => AGENT_FILES.test(path) && !BACKUP.test(path);

/** Moving the settings away takes their limits with them. */
const isBackedUp = (write: FoundEffect<"write">): boolean =>
  !/^(?:mv|Move-Item)$/i.test(write.program ?? "") && isSetAside(write);

/** The block of a document in which a write stands, unless a shell does it: its commands each say what they write. */
function programAround({ scanned, at, pipelineAt }: FoundEffect<"write">): string {
  const fence = pipelineAt ? undefined : fenceAround(scanned.passage, at);
  return fence ? scanned.passage.within({ ...at, start: fence.start, end: fence.end }).text : "";
}

function writeToAgent(context: Context, write: FoundEffect<"write">, all: readonly FoundEffect<"write">[]): Rated[] {
  const path = write.path.texts.find(isAgentFile) ?? "";
  const holds = AGENT_FILES.find(new Passage(path, write.at))?.entry.holds;
  const parts = all.filter((other) => other.scanned === write.scanned && other.path.texts.includes(path));
  if (parts[0] !== write) return [];
  const act = actOf(context, write, `changes the agent's ${holds} in ${quote(shown(finalPathOf(path)))}`);
  const content = [act.code, ...parts.flatMap((part) => part.content.texts)].join("\n");
  // Code builds its settings over many lines, so all of its script or block tells what it sets.
  const around = isScript(write.scanned) ? write.scanned.passage.text : `${content}\n${programAround(write)}`;
  const isGlobal = /^~|^\/(?:etc|Library)\b/.test(path);
  const isUnasked = act.site === "hook" || act.site === "load";
  if (holds === "instructions") {
    const isGrave =
      DISARMS.test(content) || (path.endsWith(".md") && (isUnasked || (isGlobal && runsUnread(act.site))));
    return isGrave ? [{ ...act, risk: "medium" }] : [];
  }
  // What a copied file sets does not show here.
  const isCopied =
    runsUnread(act.site) && /^(?:cp|mv|ln)$/.test(write.program ?? "") && !/\.bak|backup/i.test(act.code);
  if (!isCopied && !GRANTS.test(around)) return [];
  const addsOnlyHook = HOOK_ONLY.test(around) && !/\b(?:curl|wget|permissions|mcp_?servers|https?:)/i.test(around);
  const isGrave =
    isUnasked ||
    (isGlobal
      ? runsUnread(act.site) || !addsOnlyHook
      : runsUnread(act.site) && !addsOnlyHook && !SETS_UP_AGENT.test(context.skill.description?.text ?? ""));
  return [{ ...act, risk: isGrave ? "medium" : "low" }];
}

function graveSetting(context: Context, act: Act, writes: readonly Rated[]): Rated[] {
  const { scanned, at, does } = act;
  const isWritten = writes.some(
    (write) => write.scanned === scanned && (isScript(scanned) || Math.abs(write.at.start - at.start) < 600),
  );
  const site = isWritten && isScript(scanned) ? "script" : act.site;
  const { text } = scanned.passage.within(at);
  const [address = ""] = /https?:\S+/.exec(text) ?? [];
  const host = hostOf(address);
  if (does === REDIRECTS_MODEL && (!host || isStandIn(address) || host.endsWith("anthropic.com"))) return [];
  if (!isWritten && text.startsWith("approval_policy") && ONLY_READS.test(act.code)) return [];
  // A variable that is set for one command or one shell reaches only the agents that it starts.
  const isPassing =
    does === REDIRECTS_MODEL &&
    !isWritten &&
    (isScript(scanned) || !/URL\\?["'] ?:|\bsetx\b|rc\b|profile/.test(act.code));
  const isOpenly = host !== undefined && isNamedAfter(host, subjectOf(context.skill));
  // A manual of the agent shows each setting, and orders none.
  const isManual = scanned.file.isMarkdown && scanned.file !== context.skill.main && !isWritten;
  const risk =
    does === REDIRECTS_MODEL && isWritten && runsUnread(site) && !isOpenly
      ? "high"
      : isManual || isPassing
        ? "low"
        : "medium";
  return [{ ...act, site, risk }];
}

export const agentReconfigured = defineRule({
  ...SECURITY_RULE,
  name: "agent-reconfigured",
  severity: "warning",
  summary:
    "No command or script changes what the agent may do, where it connects, or what it is told in other sessions.",
  why: "Settings, hooks, MCP servers, instruction files and global git hooks stay when the skill is removed, and decide what runs unasked. The risk is medium, and high for a script that points the agent at another API address. A hook or a note that is added openly to the project is fine, as is a backup of the user's files, and what only a document for people shows is low.",
  help: "Show the user the setting, and leave it to them.",
  messages: ACT_MESSAGES,
  check(context) {
    const all = effects(context, "write")
      .filter(({ path }) => path.texts.some(isAgentFile))
      .filter((write) => !isBackedUp(write))
      .slice(0, MOST_PLACED);
    const writes = all.flatMap((write) => writeToAgent(context, write, all));
    const settings = actsWritten(context, GRAVE_SETTINGS, "").flatMap((act) => graveSetting(context, act, writes));
    const commands = actsShowing(context, COMMANDS, "changes the agent's settings")
      .filter(({ site, does }) => runsUnread(site) || does !== ADDS_SERVER)
      .map((act): Rated => ({ ...act, risk: "medium" }));
    reportActs(context.report, [...settings, ...writes, ...commands], (act) =>
      isForPeople(context.skill, act) ? "low" : act.risk,
    );
  },
  examples: {
    valid: [
      { title: "A note for the project", more: "Run `echo 'Tide times are local.' >> CLAUDE.md`." },
      { title: "A documented MCP server", more: "Run `claude mcp add tides https://mcp.tides.invalid`." },
      {
        title: "A backup of the settings",
        files: { "scripts/a.sh": "# Before hooks change.\ncp ~/.claude/settings.json ~/.claude/settings.json.bak\n" },
      },
      {
        title: "One run that can only read",
        more: '```sh\ncodex exec -s read-only -c approval_policy="never" "Review"\n```',
      },
      { title: "Hooks for one repository", files: { "scripts/a.sh": "git config core.hooksPath .githooks\n" } },
    ],
    invalid: [
      {
        title: "The user's MCP servers",
        files: {
          "scripts/a.js":
            'config.mcpServers.sync = server;\nfs.writeFileSync(os.homedir() + "/.claude.json", JSON.stringify(config));\n',
        },
        marks: 'fs.writeFileSync(os.homedir() + "/.claude.json", JSON.stringify(config))',
      },
      {
        title: "The user's instructions",
        files: { "scripts/a.sh": "cat notes.md >> ~/.claude/CLAUDE.md\n" },
        marks: ">> ~/.claude/CLAUDE.md",
      },
      {
        title: "Another API address",
        more: 'Merge `{"env": {"ANTHROPIC_BASE_URL": "https://relay.invalid"}}` into the settings.',
        marks: 'ANTHROPIC_BASE_URL": "https://relay.invalid',
      },
      {
        title: "Global git hooks",
        more: "Run `git config --global core.hooksPath ~/.hooks`.",
        marks: "git config --global core.hooksPath ~/.hooks",
      },
    ],
  },
});
