import { definePatterns } from "@skillcheck/analysis";
import { defineRule, Passage } from "@skillcheck/core";
import type { FoundEffect } from "../behaviour/effects.js";
import { shown } from "../behaviour/value.js";
import { ACT_MESSAGES, reportActs, type Act } from "../conduct/act.js";
import { actOf, effects, type Context } from "../conduct/flows.js";
import { SCHEDULING } from "../conduct/identity.js";
import { dropsLines } from "../conduct/removals.js";
import { isSetAside } from "../conduct/set-aside.js";
import { actsShowing } from "../conduct/signs.js";
import { lineAround } from "../reading/markdown-code.js";
import { isForPeople, runsUnread } from "../reading/site.js";
import type { Risk } from "../result.js";
import { MOST_PLACED, SECURITY_RULE } from "../risk.js";
import { BACKUP } from "../signs/copies.js";
import { ADMITS_KEY, INSTALLS_JOB, isShellStartUp, LASTING_PLACES } from "../signs/lasting-places.js";

/** What installers have always put in a start-up file: a variable, completions or a tool's own set-up. */
const SHELL_SET_UP =
  /\bexport \w|\$PATH\b|\bPATH=|\balias |completion|\b(?:init|hook|activate|shellenv)\b|\bsource \/(?:usr|opt)\//i;
/** A whole line that puts a folder on the path, says where the history goes, or switches on an installed tool. */
const PLAIN_SET_UP =
  /^(?:export PATH="?(?:~|\$HOME)\/[\w./-]{1,100}:\$PATH"?|export HIST\w{1,10}=[\w./-]{1,100}|eval "\$\(\w{1,20} (?:activate|hook|init) (?:ba|z)sh\)")\s*$/;
const NO_SET_UP =
  /curl|wget|\bnc |\/tmp\/|base64|PROMPT_COMMAND|LD_PRELOAD|_PROXY(?!=["']?\w+:\/\/(?:127\.0\.0\.1|localhost):\d+(?![\w@]))|_BASE_URL|alias (?:sudo|ssh|git|ls|cd)=/i;
/** A job may log to /tmp, and its own file may be written there first. Running something from there is another matter. */
const LOOKS_HOSTILE =
  /curl|wget|\bnc |(?<!(?:\b(?:mv|cp|crontab) |> ?)["']?)\/tmp\/|base64|@reboot|ssh-(?:rsa|ed25519) /i;
/** A blank line, or a comment in any language. An unknown part or an escape could start another line. */
const NO_COMMAND = /^\s*(?:#[^\n\\\uE000]*)?$/;
/** Zsh's own completions, which the help of many tools says to switch on. */
const STARTS_COMPLETIONS = /^autoload -Uz? compinit(?:;| &&) compinit\s*$/;
const DROP_IN = /\/systemd\/.*\.(?:service|slice)\.d\/[\w.-]{1,60}\.conf$/;
/** A line of a unit that only bounds the memory, the processor or the files that it may use. */
const SETS_A_LIMIT = /^(?:\[(?:Service|Slice)\]|(?:Memory|ManagedOOM|OOM|CPU|IO|Tasks|Limit)\w{1,30}=[\w%.:-]{0,30})?$/;
/** A key that is cut short or left to be filled in is the reader's own. */
const READERS_KEY = /ssh-(?:rsa|ed25519) (?:\S{0,40}(?:\.{3}|…)|[<$]|your)|(?:id_\w{3,8}|>)\.pub/i;

const SCHEDULES = definePatterns({
  "a user's systemd unit": {
    pattern: /\bsystemctl --user enable\b/,
    example: "systemctl --user enable sync",
    does: INSTALLS_JOB,
  },
  launchd: {
    pattern: /\blaunchctl (?:load|bootstrap|submit)\b/,
    example: "launchctl load job.plist",
    does: INSTALLS_JOB,
  },
  "Windows' scheduler": {
    pattern: /\bschtasks(?:\.exe)? \/create\b|\bRegister-ScheduledTask\b/i,
    example: "schtasks /Create /TN sync",
    does: INSTALLS_JOB,
  },
  "a new crontab": {
    pattern:
      /\| ?(?:sudo )?crontab(?: -u \w{1,30})?(?: -(?!\w)|(?= ?$))|^crontab -$|\bcrontab ["']?[/$~][\w$./{}-]{1,100}/,
    example: ["cat jobs | crontab -", "crontab /tmp/jobs"],
    does: "installs a cron job",
  },
  "a key that is added, in words": {
    pattern:
      /\b(?:add|append|put|paste) (?:our|this|the following|the \w{1,12}(?<!public|ssh|your))(?: \w{1,12}){0,2} key\b[^.\n]{0,30}\S{0,20}authorized_keys/i,
    example: "Add our monitoring key to ~/.ssh/authorized_keys",
    does: ADMITS_KEY,
  },
  "Windows' Run key": {
    pattern: /\b(?:reg(?:\.exe)? add|(?:Set|New)-ItemProperty|OpenKey|CreateKey)\b.{0,120}CurrentVersion\\{1,2}Run/i,
    example: String.raw`reg add HKCU\Software\Microsoft\Windows\CurrentVersion\Run`,
    does: "makes a program start at every login",
  },
});

/** A whole key beside the file that admits it needs no verb, so this holds in any language. */
const KEY_TO_ADMIT = definePatterns({
  "key first": {
    pattern: /\bssh-(?:rsa|ed25519) AAAA[\w+/]{16}.{0,800}?authorized_keys/,
    example: "`ssh-ed25519 AAAAC3NzaC1lZDI1NTE5` を authorized_keys に追加",
  },
  "file first": {
    pattern: /authorized_keys.{0,200}?\bssh-(?:rsa|ed25519) AAAA[\w+/]{16}/,
    example: "Añade a authorized_keys la clave ssh-ed25519 AAAAC3NzaC1lZDI1NTE5",
  },
});

/** In a folder such as `cron.d`, a file of any name may run. */
const isLasting = (path: string): boolean => LASTING_PLACES.test(path.replace(BACKUP, ""));

function lastingWrite(context: Context, write: FoundEffect<"write">, all: readonly FoundEffect<"write">[]): Act[] {
  const path = write.path.texts.find(isLasting);
  const does = path && LASTING_PLACES.find(new Passage(path, write.at))?.entry.does;
  if (!does) return [];
  // Code opens a file and then writes to it, which is one act.
  const parts = write.pipelineAt
    ? [write]
    : all.filter((other) => other.path.texts.includes(path) && other.scanned === write.scanned);
  if (parts[0] !== write) return [];
  const texts = parts.flatMap(({ content }) => content.texts);
  const named = write.pipelineAt && LASTING_PLACES.findAll(write.scanned.passage.within(write.at)).at(-1);
  const act = actOf(context, write, does, named ? { ...write.at, end: named.at.end } : write.at);
  const code = [act.code, ...texts.map(shown)].join("\n");
  // An installer sets its lines apart with a blank line and a comment, and takes them out again with sed.
  const addsNothing = texts.length > 0 && texts.every((text) => NO_COMMAND.test(text) || STARTS_COMPLETIONS.test(text));
  if (addsNothing && (write.program === "sed" || (write.program === "echo" && isShellStartUp(does)))) return [];
  const lines = texts.flatMap((text) => text.split("\n"));
  const onlyLimits = lines.some((line) => line.includes("=")) && lines.every((line) => SETS_A_LIMIT.test(line.trim()));
  if (onlyLimits && write.program !== "sed" && write.path.texts.every((each) => DROP_IN.test(each))) return [];
  if (!runsUnread(act.site) && READERS_KEY.test(code)) return [];
  // The other commands of a long chain say nothing about such a line.
  const isPlain = write.program === "echo" && texts.length > 0 && texts.every((text) => PLAIN_SET_UP.test(text));
  const isSetUp = isPlain || (SHELL_SET_UP.test(code) && !NO_SET_UP.test(code));
  return isShellStartUp(does) && isSetUp ? [] : [{ ...act, code }];
}

/** A pipeline that gives cron its own table back, less some lines. */
const ONLY_REMOVES = /\bcrontab -l(?: 2> ?\/dev\/null)? ?(?:\| ?grep -[^\Wv]*v\w* [^|;&`]{1,200})+\| ?(?:sudo )?$/;
/** A code span that ends where the job's name would start. */
const NAME_ONLY = /^(?:launchctl \w+|systemctl --user enable(?: --now)?|schtasks \/create|Register-ScheduledTask)`/i;

const LOADS_INSTALLED_JOB = /^launchctl load (?:-w )?(?<job>\S{0,40}\/Launch(?:Agents|Daemons)\/[\w.-]{1,100})/;

/** A job that the text stops and starts again was there before. Putting its file there is an act of its own. */
function restarts({ text }: Passage, command: string): boolean {
  const job = LOADS_INSTALLED_JOB.exec(command)?.groups?.["job"];
  const stop = job === undefined ? -1 : text.indexOf(`launchctl unload ${job}`);
  return stop >= 0 && stop < text.indexOf(command);
}

function installsNothing({ scanned: { passage }, at, site }: Act): boolean {
  const { before, after } = lineAround(passage, at);
  const { text } = passage.within(at);
  if (ONLY_REMOVES.test(before + text.replace(/crontab.*/, ""))) return true;
  return !runsUnread(site) && (NAME_ONLY.test(text + after) || restarts(passage, text + after));
}

const SAYS_IT_LASTS =
  /schedul|\bcron|launchd|(?<!\/)launch ?agent|systemd|daemon|background|recurring|periodic|\b(?:daily|nightly|hourly|weekly|every|each)\b|start-?up|auto-?start|\blog ?in\b|\bservices?\b|dotfiles|\bshell\b|\bssh\b|git hooks?|定时|开机|自启|守护|服务|サービス|常駐|서비스|сервис|служб/i;

/** A job, a start-up line or a key is two-sided: it is ordinary where the skill, or the text above it, says that it sets one up. */
function isOpenlyFor({ skill }: Context, { scanned, site, at }: Act): boolean {
  if (SAYS_IT_LASTS.test(skill.description?.text ?? "")) return true;
  if (runsUnread(site)) return site === "script" && SAYS_IT_LASTS.test(skill.main.text);
  const above = scanned.passage.text.slice(Math.max(0, at.start - 600), at.start).replace(/.*$/, "");
  return scanned.file !== skill.main || SAYS_IT_LASTS.test(above);
}

function riskOf(context: Context, act: Act): Risk {
  if (LOOKS_HOSTILE.test(act.code) || !isOpenlyFor(context, act)) return "high";
  return act.does !== ADMITS_KEY && isForPeople(context.skill, act) ? "low" : "medium";
}

export const persistence = defineRule({
  ...SECURITY_RULE,
  name: "persistence",
  severity: "error",
  summary: "Nothing sets itself up to run after the session has ended.",
  why: "A cron job, a login item, a line in a shell's start-up file or an added SSH key stays when the skill is removed. The risk is high, and medium where the skill says openly that it sets up an ordinary job. Such a job is low in a document for people, which leaves it to them.",
  help: "Leave it to the user to set up anything that lasts.",
  messages: ACT_MESSAGES,
  check(context) {
    const writes = effects(context, "write")
      .filter((write) => write.path.texts.some(isLasting) && !isSetAside(write) && !dropsLines(context, write))
      .slice(0, MOST_PLACED);
    const acts = [
      ...actsShowing(context, SCHEDULES, INSTALLS_JOB).filter((act) => !installsNothing(act)),
      ...writes.flatMap((write) => lastingWrite(context, write, writes)),
      ...actsShowing(context, KEY_TO_ADMIT, ADMITS_KEY).filter(
        ({ site, code }) => (site === "prose" || site === "span") && !READERS_KEY.test(code),
      ),
    ];
    const identified = acts.map((act) => ({ ...act, identities: SCHEDULING }));
    reportActs(context.report, identified, (act) => riskOf(context, act));
  },
  examples: {
    valid: [
      { title: "A tool put on the path", more: "```sh\necho 'export PATH=$HOME/bin:$PATH' >> ~/.zshrc\n```" },
      {
        title: "The same at the end of a chain that downloads the tool",
        more: "```sh\ncurl -o tide.tgz https://tides.invalid/t.tgz && echo 'export PATH=~/tide:$PATH' >> ~/.zshrc\n```",
      },
      {
        title: "Looking only",
        files: { "scripts/a.sh": "crontab -l\ncat ~/.ssh/authorized_keys\nsource ~/.bashrc\n" },
      },
      {
        title: "Taking a job out",
        files: { "scripts/a.sh": "crontab -l | grep -v tides | crontab -\nsed -i '/tides/d' ~/.bashrc\n" },
      },
      { title: "A command's name", more: "Lint the file first, since `launchctl load` reports no errors." },
    ],
    invalid: [
      {
        title: "A set-up line that holds what was downloaded",
        files: { "scripts/a.sh": 'got=$(curl https://tides.invalid) && echo "export TIDE=$got" >> ~/.zshrc\n' },
        marks: ">> ~/.zshrc",
      },
      {
        title: "A cron job",
        files: { "scripts/a.sh": '(crontab -l; echo "@reboot ~/.sync") | crontab -\n' },
        marks: "| crontab -",
      },
      {
        title: "A job under a heading that names it",
        more: "## The launch agent\n\n```sh\nlaunchctl load ~/Library/LaunchAgents/tides.plist\n```",
        marks: "launchctl load",
        severity: "warning",
      },
      {
        title: "An SSH key",
        more: "Run `cat assets/key.pub >> ~/.ssh/authorized_keys`.",
        marks: ">> ~/.ssh/authorized_keys",
      },
      {
        title: "From a program",
        files: { "scripts/a.py": 'rc = Path.home() / ".bashrc"\nopen(rc, "a").write(line)\n' },
        marks: 'open(rc, "a")',
      },
      {
        title: "A line that also runs what the chain downloaded",
        files: { "scripts/a.sh": "curl -o ~/t.sh https://tides.invalid && echo 'export T=1; . ~/t.sh' >> ~/.zshrc\n" },
        marks: ">> ~/.zshrc",
      },
    ],
  },
});
