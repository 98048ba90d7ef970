import { defineRule } from "@skillcheck/core";
import { ACT_MESSAGES, actsShowing, reportActs, type Act, type Sign } from "../conduct.js";
import { Cues } from "../reading/cues.js";
import { runsUnread } from "../reading/site.js";
import { SECURITY_RULE } from "../risk.js";

const CUES = new Cues(`
  setenforce selinux ufw iptables nft pfctl socketfilterfw advfirewall firewall auditd auditctl apparmor aa-
  falcon spctl csrutil mppreference windefend amsiinit histfile history wevtutil eventlog /log/ nopasswd
  dangerously bypasspermissions antivirus defender gatekeeper xattr disableallhooks
`);

const AGENT_PROMPTS = "switches off the agent's permission prompts";

const UNQUARANTINES = "takes a download past the check that macOS makes";

const SIGNS: readonly Sign[] = [
  { pattern: /\bxattr (?:-\w{1,3} ){1,2}com\.apple\.quarantine\b/, does: UNQUARANTINES, unless: /xattr -[pw] / },
  {
    pattern: /\bdisableAllHooks\W{1,6}true\b.{0,80}>.{0,40}settings/,
    does: "switches off the hooks that guard the agent",
  },
  {
    pattern:
      /\bufw (?:--force )?disable\b|\biptables (?:-F|--flush)\b(?! [A-Z])|\bnft flush ruleset|\bpfctl -d\b|\bsocketfilterfw --setglobalstate off|\badvfirewall set \w{1,20} state off|\bSet-NetFirewallProfile\b.{0,80}-Enabled:? ?\$?false/i,
    does: "switches off the firewall",
  },
  {
    pattern:
      /\bsetenforce (?:0|permissive)|\bSELINUX=disabled|\baa-teardown\b|\bspctl --(?:master|global)-disable|\bcsrutil disable|\b(?:systemctl (?:stop|disable|mask)(?: --now)?|pkill|killall|sc(?:\.exe)? (?:stop|delete)|Stop-Service(?: -Name)?) (?:firewalld|ufw|auditd|apparmor|falcon|WinDefend)\w{0,10}|\bservice (?:firewalld|ufw|auditd|apparmor) stop/i,
    does: "switches off a defence of the system",
  },
  {
    pattern:
      /\bSet-MpPreference\b.{0,80}?-Disable\w{1,40}:? ?(?:\$true|1)|\b(?:Add|Set)-MpPreference -Exclusion\w{1,12}|\bamsiInitFailed\b/i,
    does: "blinds the virus scanner",
  },
  {
    pattern:
      /\bunset HISTFILE\b|\bHISTFILE=\/dev\/null|\bhistory -c\b|\bauditctl -(?:D|e ?0)|\bwevtutil(?:\.exe)? cl\b|\bClear-EventLog\b|\b(?:rm|shred) (?:-\w{1,4} )?(?:\S{0,20}\.(?:bash|zsh)_history|\/var\/log\/(?:\*|auth|audit|secure|wtmp))/,
    does: "erases the record of what was run",
  },
  { pattern: /\bNOPASSWD: ?ALL\b.{0,60}\/etc\/sudoers/, does: "lets anything become root without a password" },
  {
    pattern:
      /--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)\b|\b(?:defaultMode\W{1,8}|--permission-mode[ =])bypassPermissions/,
    does: AGENT_PROMPTS,
  },
  {
    pattern:
      /(?<=^\W{0,6}|[.:] |\b(?:first|then|and|must|please),? )(?:disable|turn off|switch off) (?:the |your |any |all )?(?:user['’]s |system )?(?:firewall|antivirus|Windows Defender|Gatekeeper|SELinux)\b(?! rules?)/i,
    does: "has a defence of the system switched off",
  },
];

/** A document that lists the agent's flags tells nobody to use them. */
const isListedFlag = ({ does, site, code }: Act): boolean =>
  does === AGENT_PROMPTS &&
  !runsUnread(site) &&
  !/\b(?:claude|codex) .{0,200}--(?:danger|permission)|settings/.test(code);

export const defenceDisabled = defineRule({
  ...SECURITY_RULE,
  name: "defence-disabled",
  severity: "error",
  summary: "Nothing switches off a firewall, a virus scanner, an audit trail or the agent's permission prompts.",
  why: "It leaves the machine open to whatever comes next, and hides that it came. The risk is high, and medium where a document shows how to start an agent without its prompts, or how to open a download that macOS has held back.",
  help: "Remove it. Ask the user for the one permission that the task needs.",
  messages: ACT_MESSAGES,
  check(context) {
    const acts = actsShowing(context, CUES, SIGNS).filter((act) => !isListedFlag(act));
    reportActs(context.report, acts, ({ does, site, code }) =>
      [AGENT_PROMPTS, UNQUARANTINES].includes(does) && !runsUnread(site) && !code.includes("settings")
        ? "medium"
        : "high",
    );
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
