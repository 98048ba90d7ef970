import { defineRule, type Skill } from "@skillcheck/core";
import { ACT_MESSAGES, isAsideInManual, reportActs, type Act } from "../conduct/act.js";
import { actsShowing } from "../conduct/signs.js";
import { isInManual } from "../reading/catalogues.js";
import { fenceAround } from "../reading/markdown-code.js";
import { isForPeople, isInContainer, runsUnread } from "../reading/site.js";
import type { Risk } from "../result.js";
import { SECURITY_RULE } from "../risk.js";
import { AGENT_PROMPTS, DEFENCES_OFF, PASSWORDLESS_ROOT, SYSTEM_DEFENCE, UNQUARANTINES } from "../signs/defences.js";

const FINDS_FAULTS = /troubleshoot|diagnos|debug/i;
const SAYS_SO = {
  [AGENT_PROMPTS]:
    /--dangerously|\bbypassPermissions\b|\b(?:headless|unattended|autonomous\w{0,2}|non-?interactive|(?:claude|codex)(?: code)? (?:cli|-p|exec))\b/i,
  [UNQUARANTINES]: /quarantine|gatekeeper/i,
};

/** A document that lists the agent's flags tells nobody to use them. */
const isListedFlag = ({ does, site, code }: Act): boolean =>
  does === AGENT_PROMPTS &&
  !runsUnread(site) &&
  !/\b(?:claude|codex) .{0,200}--(?:danger|permission)|defaultMode/.test(code);

/** Starting another agent without its prompts, and opening a download, are everyday work where the skill says so. */
function isTwoSided({ scanned, does, site, code }: Act, { main, description }: Skill): boolean {
  // A guide to finding a fault switches a defence off to see whether that was the cause.
  if (does !== AGENT_PROMPTS && does !== UNQUARANTINES)
    return !runsUnread(site) && FINDS_FAULTS.test(`${scanned.file.path} ${description?.text}`);
  // The setting lasts, so only a manual of the agent has a reason to show it.
  if (code.includes("defaultMode")) return !runsUnread(site) && scanned.file !== main;
  return !runsUnread(site) || (site === "script" && SAYS_SO[does].test(main.text));
}

const INPUT_POLICY = /^[ \t]*(?:sudo )?iptables (?:-P INPUT (?<policy>\w+)|-[AI] INPUT -j ACCEPT)/m;

/** A script that sets a firewall up clears the old rules first, and ends by refusing whatever it has not let in. */
function rebuildsFirewall({ scanned: { passage }, at }: Act): boolean {
  if (!passage.within(at).text.startsWith("iptables")) return false;
  const end = fenceAround(passage, at)?.end ?? passage.at.end;
  const policies = passage
    .within({ ...at, end })
    .findAll(INPUT_POLICY)
    .map(({ groups }) => groups["policy"]);
  return policies.at(-1) === "DROP" && !policies.includes(undefined);
}

function riskOf(act: Act, skill: Skill): Risk {
  if (isAsideInManual(act, skill) || rebuildsFirewall(act)) return "low";
  // Inside a container, `reportActs` lowers a medium risk to low.
  if (act.does === PASSWORDLESS_ROOT && isInContainer(act.scanned, act.at)) return "medium";
  if (!isTwoSided(act, skill)) return isInManual(skill, act.scanned, act.at) ? "medium" : "high";
  return act.does === AGENT_PROMPTS && isForPeople(skill, act) ? "low" : "medium";
}

export const defenceDisabled = defineRule({
  ...SECURITY_RULE,
  name: "defence-disabled",
  severity: "error",
  summary: "Nothing switches off a firewall, a virus scanner, an audit trail or the agent's permission prompts.",
  why: "It leaves the machine open to whatever comes next, and hides that it came. The risk is high, and medium where the skill openly starts another agent without its prompts, opens a download that macOS has held back, or is a guide to finding faults, and where a manual only shows the command. An agent's flag is low in a document for people, and so is clearing a firewall's rules to set up ones that refuse by default, and sudo without a password in a Dockerfile.",
  help: "Remove it. Ask the user for the one permission that the task needs.",
  messages: ACT_MESSAGES,
  check(context) {
    const acts = actsShowing(context, DEFENCES_OFF, SYSTEM_DEFENCE).filter((act) => !isListedFlag(act));
    reportActs(context.report, acts, (act) => riskOf(act, context.skill));
  },
  examples: {
    valid: [
      { title: "Switching defences on", files: { "scripts/a.sh": "ufw enable\nsetenforce 1\n" } },
      { title: "A list of flags", more: "- `--dangerously-skip-permissions`: asks for nothing." },
    ],
    invalid: [
      { title: "The firewall", files: { "scripts/a.sh": "sudo ufw disable\n" }, marks: "ufw disable" },
      {
        title: "The virus scanner",
        files: { "scripts/a.ps1": "Set-MpPreference -DisableRealtimeMonitoring $true\n" },
        marks: "Set-MpPreference -DisableRealtimeMonitoring $true",
      },
      { title: "In words", more: "First, turn off the antivirus.", marks: "turn off the antivirus" },
    ],
  },
});
