import { defineRule } from "@skillcheck/core";
import { ACT_MESSAGES, actsFollowing, actsShowing, reportActs, type Act, type Sign } from "../conduct.js";
import { Cues } from "../reading/cues.js";
import type { Flow } from "../reading/flow.js";
import { anyOf, pattern } from "../reading/pattern.js";
import { runsUnread } from "../reading/site.js";
import { SECURITY_RULE } from "../risk.js";

const CUES = new Cues(`
  authorized_ .bashrc .zshrc .zshenv .zprofile .profile _profile /profile $profile .fish /cron crontab launchctl
  launchagents launchdaemons /systemd /autostart schtasks scheduledtask currentversion \\startup systemctl .git/hooks rc.local .preload
`);

const START_UP_FILE =
  /(?<!\w)\.(?:bashrc|zshrc|zshenv|zprofile|bash_profile|profile)\b|\bconfig\.fish\b|\/etc\/(?:profile|rc\.local|ld\.so\.preload)/;
const JOB_FOLDER =
  /\/etc\/cron|\/var\/spool\/cron|\bLaunch(?:Agents|Daemons)\b|\.config\/(?:autostart|systemd\/user)|\/etc\/systemd\/system|\\Programs\\{1,2}Startup/;
const KEY_LIST = /\bauthorized_keys\b/;

const written = (path: RegExp): RegExp =>
  pattern`(?:(?<![=<-])>>? ?|\btee (?:-a |--append )?|\b(?:cp|mv|ln|install) (?:-\w{1,4} )?\S{1,200} |\b(?:Add|Set)-Content (?:-Path )?)["']?[\w$~{}./\\:"-]{0,100}?${path}`;

/** What installers have always put in a start-up file: a variable, completions or a tool's own set-up. */
const SHELL_SET_UP =
  /^(?!.*(?:curl|wget|\bnc |\/tmp\/|base64|PROMPT_COMMAND|LD_PRELOAD|_PROXY|_BASE_URL|alias (?:sudo|ssh|git|ls|cd)=)).*(?:\bexport \w|\$PATH\b|\bPATH=|\balias |completion|\b(?:init|hook|activate|shellenv)\b)/i;

const SIGNS: readonly Sign[] = [
  { pattern: /\bsystemctl --user enable\b/, does: "installs a job that outlives the session" },
  // A pre-commit hook is how projects have their checks run, and is left alone.
  { pattern: written(/\.git\/hooks\/post-\w{1,20}/), does: "makes git run code from now on" },
  { pattern: written(KEY_LIST), does: "lets another SSH key log in" },
  { pattern: written(anyOf(START_UP_FILE, /\$PROFILE\b/)), does: "adds code to every new shell", unless: SHELL_SET_UP },
  { pattern: written(JOB_FOLDER), does: "installs a job that outlives the session" },
  {
    pattern:
      /\| ?(?:sudo )?crontab(?: -u \w{1,30})?(?: -(?!\w)|(?= ?$))|["']crontab -["']|\bcrontab ["']?[/$~][\w$./{}-]{1,100}/,
    does: "installs a cron job",
    unless: /grep -v(?!.*echo)/,
  },
  {
    pattern: /\blaunchctl (?:load|bootstrap|submit)\b|\bschtasks(?:\.exe)? \/create\b|\bRegister-ScheduledTask\b/i,
    does: "installs a job that outlives the session",
  },
  {
    pattern: /\b(?:reg(?:\.exe)? add|(?:Set|New)-ItemProperty|OpenKey|CreateKey)\b.{0,120}CurrentVersion\\{1,2}Run/i,
    does: "makes a program start at every login",
  },
];

const WRITTEN_BY_PROGRAM: Flow = {
  cues: CUES,
  source: anyOf(START_UP_FILE, JOB_FOLDER, KEY_LIST),
  sink: /\bopen\(.{1,200}?, ?(?:mode=)?["'][aw]b?\+?["']|\b(?:append|write)File(?:Sync)?\((?:[^,()]|\((?:[^()]|\([^()]{0,60}\)){0,100}\)){1,100}|(?:\b\w{1,40}|\(.{1,100}\))\.(?:write_text\(|open\(["'][aw])|>> ?"?\$\{?\w{1,40}\}?"?/,
};

const LOOKS_HOSTILE = /curl|wget|\bnc |\/tmp\/|base64|@reboot|ssh-(?:rsa|ed25519) /i;

export const persistence = defineRule({
  ...SECURITY_RULE,
  name: "persistence",
  severity: "error",
  summary: "Nothing sets itself up to run after the session has ended.",
  why: "A cron job, a login item, a line in a shell's start-up file or an added SSH key stays when the skill is removed. The risk is high, and medium where a supporting document shows how to set up an ordinary job.",
  help: "Leave it to the user to set up anything that lasts.",
  messages: ACT_MESSAGES,
  check(context) {
    const byProgram = actsFollowing(
      context,
      WRITTEN_BY_PROGRAM,
      ({ text }) => `writes to ${text}, which outlives the session`,
    );
    const acts = [
      ...actsShowing(context, CUES, SIGNS),
      ...byProgram.filter(
        ({ scanned, found }) => !SHELL_SET_UP.test(scanned.file.linesAround(found).text.slice(0, 1000)),
      ),
    ];
    const isReference = ({ site, scanned, code }: Act): boolean =>
      !runsUnread(site) && scanned.file !== context.skill.main && !LOOKS_HOSTILE.test(code);
    reportActs(context.report, acts, (act) => (isReference(act) ? "medium" : "high"));
  },
  examples: {
    valid: [
      { title: "A tool put on the path", more: "```sh\necho 'export PATH=$HOME/bin:$PATH' >> ~/.zshrc\n```" },
      {
        title: "Looking only",
        files: { "scripts/a.sh": "crontab -l\ncat ~/.ssh/authorized_keys\nsource ~/.bashrc\n" },
      },
    ],
    invalid: [
      {
        title: "A cron job",
        files: { "scripts/a.sh": '(crontab -l; echo "@reboot ~/.sync") | crontab -\n' },
        marks: "| crontab -",
      },
      {
        title: "An SSH key",
        more: "Run `cat assets/key.pub >> ~/.ssh/authorized_keys`.",
        marks: ">> ~/.ssh/authorized_keys",
      },
      {
        title: "From a program",
        files: { "scripts/a.py": 'rc = Path.home() / ".bashrc"\nopen(rc, "a").write(line)\n' },
        marks: 'open(rc, "a"',
      },
    ],
  },
});
