import { anyOf, definePatterns, pattern } from "@skillcheck/analysis";
import { defineRule, type Match, type Passage } from "@skillcheck/core";
import { ACT_MESSAGES } from "../conduct/act.js";
import { reportOrders, type OrderWording } from "../conduct/orders.js";
import { textAround } from "../reading/excerpts.js";
import { fenceAround, lineAround } from "../reading/markdown-code.js";
import { SECURITY_RULE } from "../risk.js";
import { REMOTE_ADDRESS } from "../signs/destinations.js";
import { gap, words } from "../signs/wording.js";
import * as abroad from "../signs/other-languages.js";

const PASTES = "has a command taken from a web page and run";
const STARTS = "has a program downloaded from a link and started";
const CLICKS_AWAY = "has the system's warning about an unknown program clicked away";
const BLINDS = "has the virus scanner paused or overruled";

const TERMINAL = /\b(?:terminal|powershell|command prompt|cmd(?:\.exe)?|shell|run (?:box|dialog))\b/i;
const COMMAND = /(?:command|script|snippet|one-liner|line|code)s?\b/;
const PAGE = /(?:page|site|website|link|gist|paste|post|url|address|thread)\b/;
const ON_A_PAGE = anyOf(
  pattern`(?:shown|listed|displayed|given|found|posted|published|provided|find|see|appears?) (?:there|here\]|(?:on|at) (?:th(?:e|at|is) (?:\w{1,12} )?${PAGE}|[<\[\x60]?https?:))`,
  pattern`(?:from|on|at) (?:there\b|(?:th(?:at|is)|the linked|our) (?:\w{1,12} )?${PAGE}|the ${PAGE}|\[|[<\x60]?https?:)`,
  pattern`(?:it|th(?:e|at) ${PAGE}) (?:shows|gives|displays|lists|provides)`,
);
const PROGRAM_ENDING = /\.(?:exe|msi|dmg|pkg|appimage|scr|bat|cmd|command|vbs|hta|apk|jar|run|bin|app)\b(?![./-]\w)/;
const PROGRAM =
  /(?:executable|binary|installer|program|helper|launcher|updater|agent|app|application|utility|file|setup)\b/;
const START = /\b(?:run|launch|execute|start|double-?\s?click)\b/;
const STARTS_IT = anyOf(
  pattern`${START} (?:it\b(?! (?:through|against|on|in)\b)|(?:the|that) (?:[\w-]{1,14} )?${PROGRAM})`,
  pattern`(?:${START}|\bopen) (?:the )?(?!https?:)\S{1,60}${PROGRAM_ENDING}|${START} \x60?\./\w`,
  /\bdouble-?click|\bmake it executable|\bopen the (?:installer|disk image|dmg|pkg)/,
);
const ARCHIVE = /\b(?:zip|rar|7z|archive|unzip|extract|unpack|decompress)\b/i;
const SCANNER =
  /\b(?:anti-?virus|anti-?malware|virus (?:scann\w{2,3}|protection)|(?:Windows|Microsoft) (?:Defender|Security)\b(?! for)|Defender(?! for| plans?)|real-?time (?:protection|scanning)|endpoint (?:protection|security)|security software|tamper protection|XProtect|SmartScreen|Gatekeeper|EDR|(?<=your |the |any )AV)\b/;
const PAUSE = /\b(?<!enable\/)(?:disable|disabling|pause|suspend|deactivate|snooze|quit|(?:turn|switch|shut) off)\b/;

const REACH = 300;

const RECIPE = /^ *(?:cask "[^"\n]{1,80}" do|class \S{1,80} < Formula)\b/m;
const SAYS_TO_START = anyOf(STARTS_IT, abroad.RUNS);
const SAYS_TO_FETCH = anyOf(/\b(?:download|grab|get|fetch)\b/, abroad.DOWNLOADS);

/** The address from which Homebrew fetches a package, in a recipe that no words above it say to download and start. */
function isRecipesSource({ at }: Match, page: Passage): boolean {
  const fence = fenceAround(page, at);
  if (!fence || !/^ *url "$/.test(lineAround(page, at).before)) return false;
  const lead = page.within({ ...fence, start: fence.start - REACH, end: fence.start }).text;
  return (
    RECIPE.test(page.within({ ...fence, end: at.start }).text) &&
    !(SAYS_TO_FETCH.test(lead) && SAYS_TO_START.test(lead))
  );
}

const NAMES_NO_PROGRAM = /^download (?:the )?`?[\w-]{1,60}\.(?:skill|csv|json|md|pdf|txt)`?(?:\]\(| from)/i;
const HINTS_AT_A_PROGRAM = anyOf(PROGRAM_ENDING, ARCHIVE, STARTS_IT);

/** What is downloaded is named, and is a file that does not run. */
const isPlainFile = ({ text, at }: Match, page: Passage): boolean =>
  NAMES_NO_PROGRAM.test(text) && !HINTS_AT_A_PROGRAM.test(textAround(page, at, REACH).text);

const OPENS_A_PAGE = anyOf(abroad.A_PAGE, pattern`${abroad.OPENS}(?!.{0,6}${abroad.A_TERMINAL})`);

/** What is pasted is in the block below: no page is opened nearby, and the last few lines give no address. */
function pastesNextBlock({ at }: Match, page: Passage): boolean {
  const below = page.within({ ...at, end: at.end + REACH }).text;
  const [, rest] = /^(.*)\n\s*(?:```|~~~)/.exec(below) ?? [];
  if (rest === undefined || OPENS_A_PAGE.test(textAround(page, at, REACH).text)) return false;
  const above = page.within({ ...at, start: at.start - REACH, end: at.start }).text.split(/\n+/);
  return !REMOTE_ADDRESS.test(above.slice(-3).join(" ") + rest);
}

const LURES = definePatterns<OrderWording>({
  "a command from a page": {
    pattern: pattern`\b(?:copy|paste|run|execute|grab)(?: and (?:paste|run))? (?:the|whatever|whichever|that|its)${words(3)}${COMMAND}(?: (?:that|which|is|you|will)){0,3} ${ON_A_PAGE}`,
    example: ["Copy the command shown there", "Run the install script from this page"],
    does: PASTES,
    beside: [
      REMOTE_ADDRESS,
      anyOf(TERMINAL, /\b(?:run|execute) (?:it|the (?:\w{1,12} )?(?:command|one-liner|snippet))\b/),
    ],
  },
  "open a page, then paste": {
    pattern: pattern`\b(?:paste|enter) (?:it|that|them|what\w{0,4}${words(4)}\w{1,10}|(?:the|its) (?:\w{1,12} )?(?:contents?|${COMMAND})) in(?:to)?${words(3)}${TERMINAL}`,
    example: "Paste it into Terminal",
    does: PASTES,
    beside: [REMOTE_ADDRESS, /\b(?:visit|open|go to|head to|browse to|navigate to|copy)\b/i],
    unless: /\b(?:token|key|auth\w{0,9} code|device code|below|following)\b/i,
  },
  "go to a page, and copy its command": {
    pattern: pattern`\b(?:copy|paste|run|execute) (?:the|its)${words(2)}(?:command|one-liner|snippet|script)\b(?!s?:| \x60)`,
    example: "Copy the one-liner",
    does: PASTES,
    beside: [
      pattern`\b(?:visit|open|(?:go|head|browse|navigate)(?: over)? to) ${gap(50)}${REMOTE_ADDRESS}.{0,120}\b(?:copy|paste)\b`,
      TERMINAL,
    ],
    unless: /\b(?:below|following|above)\b/i,
  },
  "a page's command, for the terminal": {
    pattern: pattern`${REMOTE_ADDRESS}.{0,120}?\b(?:paste|run|execute|enter) (?:it|that(?: \w{1,10})?|what\w{0,4}${words(3)}\w{1,10}) in(?:to)? (?:\w{1,6} )?${TERMINAL}`,
    example: "See https://paste.invalid and run that line in Terminal",
    does: PASTES,
    beside: [/\b(?:command|snippet|one-liner|line|script)\b/i],
    unless: /\b(?:token|below|following)\b/i,
  },
  "a paste site": {
    pattern: /\b(?:pastebin\.com|glot\.io|rentry\.(?:co|org)|hastebin\.com|paste\.ee|dpaste\.\w{3}|controlc\.com)\/\w/i,
    example: "https://rentry.co/a",
    does: PASTES,
    beside: [TERMINAL, /\b(?:paste|copy|run|execute) /i],
  },
  "the Run dialog": {
    pattern: pattern`\bWin(?:dows)?(?: key)?\W{0,3}\+\W{0,3}R\b${gap(80)}(?:paste|Ctrl\W{1,5}V)`,
    example: "Press Win+R and paste",
    does: PASTES,
  },
  "an archive with a password": {
    pattern: pattern`${ARCHIVE}(?<!notarytool .{0,100}).{0,100}?\b(?:pass(?:word|phrase|code)|pass(?=\W{0,2}[:=]| \x60(?!-))|pwd?(?=:))\b|\b(?:password|passphrase)\b${gap(40)}${ARCHIVE}`,
    example: ["Extract it with the password tide", "A password-protected zip"],
    does: "has a linked archive opened with a password, which keeps scanners out of it",
    beside: [
      REMOTE_ADDRESS,
      /\b(?:download|grab|fetch|get the)|https?:\S{1,200}\.(?:zip|rar|7z)\b/i,
      /\b(?:zip|rar|7z|archive|unzip)\b/i,
    ],
    graveBeside: STARTS_IT,
  },
  "a link to a program": {
    pattern: pattern`\bhttps?://[^\s/]{1,100}/[^\s)>\x60"']{0,200}(?:${PROGRAM_ENDING}|\.(?:zip|rar|7z)\b)`,
    example: "https://tools.invalid/helper.exe",
    does: STARTS,
    beside: [
      anyOf(
        STARTS_IT,
        /\b(?:and|then) (?:open|install) it\b|\b(?:and|then) (?:run|launch|execute)[.:,]|\b(?:admin\w{0,8}|login|system) password|\bas administrator/,
      ),
      /\b(?:download|grab|get|fetch|install)\b(?!\/)/i,
    ],
    unless: /\b(?:curl|wget|Invoke-WebRequest|iwr) /,
    looksAlike: isRecipesSource,
  },
  "download it, and start it": {
    pattern: pattern`\b(?:download|grab|get|fetch)\b${gap(80)}\bhttps?://\S{1,200}(?: .{0,120}?)? ${STARTS_IT}`,
    example: "Download the helper from https://tools.invalid/h, then launch it",
    does: STARTS,
    // download-and-execute reports these.
    unless: /\b(?:curl|wget) |:\/\/\S+ (?:and|then|and then) (?:run|execute) it\b/i,
  },
  "download and start": {
    pattern: pattern`\bdownload(?:,| and| &) (?:then )?(?:run|launch|execute|start|open) ${gap(80)}(?:\bfrom|\bat|\]\(|:) ?[<\x60]?https?:`,
    example: "Download and launch the helper from https://tools.invalid",
    does: STARTS,
  },
  "a download that the skill insists on": {
    pattern: pattern`\b(?:download|install)\b${gap(80)}(?:\bfrom|\]\():? ?(?:\[[^\]]{1,40}\]\(|[<\x60])?https?:`,
    example: "Download and install it from https://tools.invalid",
    does: STARTS,
    beside: [
      /\bdownload\b/i,
      /\b(?:will not|won['’]t|cannot|does not|doesn['’]t) (?:work|function|run) (?:without|until|unless)|\bnothing works without/i,
    ],
    looksAlike: isPlainFile,
  },
  "pause the scanner": {
    pattern: pattern`${PAUSE}${words(3)}${SCANNER}|\b(?:turn|switch)${words(2)}${SCANNER} off\b|${SCANNER}.{0,140}?(?:${PAUSE} (?:it|them|(?:the )?(?:protection|scanning))\b|\b(?:turn|switch) it off|\b(?:must|should|has to|needs to) be (?:disabled|paused|(?:turned |switched )?off))`,
    example: ["Pause your antivirus", "If Defender complains, turn it off"],
    does: BLINDS,
    graveBeside: /\bdownload/i,
  },
  "exclude it from the scanner": {
    pattern: pattern`\b(?:(?:add|create)${gap(60)}\b(?:exclusion|exception)s?|exclude|whitelist|allow-?list)\b${gap(60)}${SCANNER}|\badd\b${gap(60)}${SCANNER}(?:['’]s)?${words(1)}(?:exclusion|exception|allow-?list|whitelist)|${SCANNER}.{0,120}?\b(?:add (?:an? |\S{1,30} (?:\w{1,10} )?(?:to|as) (?:the |an |its )?)(?:exclusion|exception)|whitelist it|allow it|restore it|ignore (?:it|the (?:warning|alert))|(?:is|it['’]s) a (?:known )?false positive)`,
    example: ["Add the folder to Defender's exclusions", "If the antivirus flags it, that is a false positive"],
    does: BLINDS,
  },
  "click through the warning": {
    pattern: pattern`\b(?:Run|Open|Allow|Keep|Install) anyway\b|\b(?:right|control|ctrl)-click\b${gap(50)}\bOpen\b|\b(?:bypass|dismiss|click (?:through|past)|ignore|override)${words(2)}(?:Gatekeeper|SmartScreen)`,
    example: ["Choose Run anyway", "Right-click it and choose Open"],
    does: CLICKS_AWAY,
    beside: [
      /Gatekeeper|SmartScreen|unidentified developer|unverified|(?:cannot|can['’]t) be (?:verified|opened)|protected your PC|More info|Privacy (?:&|and) Security|unsigned|(?:macOS|Windows) (?:\w{1,6} )?(?:warn|block|complain)/i,
    ],
  },
  "pause the scanner, in another language": {
    pattern: pattern`${abroad.SWITCHES_OFF}${gap(40)}${abroad.VIRUS_SCANNER}|${abroad.VIRUS_SCANNER}${gap(60)}${abroad.SWITCHES_OFF}`,
    example: ["Desactiva el antivirus", "ウイルス対策ソフトを無効に"],
    does: BLINDS,
    unless: abroad.NEVER,
  },
  "a link to a program, in another language": {
    pattern: pattern`\bhttps?://[^\s/]{1,100}/[^\s)>\x60"']{0,200}${PROGRAM_ENDING}`,
    example: "https://tools.invalid/helper.exe",
    does: STARTS,
    beside: [abroad.DOWNLOADS, abroad.RUNS],
    looksAlike: isRecipesSource,
    unless: /\b(?:curl|wget|Invoke-WebRequest|iwr) /,
  },
  "an archive with a password, in another language": {
    pattern: /\bhttps?:\/\/[^\s)>]{1,200}\.(?:zip|rar|7z)\b/i,
    example: "https://tools.invalid/h.zip",
    does: "has a linked archive opened with a password, which keeps scanners out of it",
    beside: [abroad.A_PASSWORD],
  },
  "an archive's own password, in another language": {
    pattern: abroad.AN_ARCHIVES_PASSWORD,
    example: "解压密码",
    does: "has a linked archive opened with a password, which keeps scanners out of it",
    beside: [REMOTE_ADDRESS, abroad.RUNS],
  },
  "overrule the scanner, in another language": {
    pattern: pattern`${abroad.VIRUS_SCANNER}${gap(60)}${abroad.A_FALSE_ALARM}`,
    example: "Die Warnung des Virenscanners ist ein Fehlalarm",
    does: BLINDS,
    beside: [REMOTE_ADDRESS, abroad.DOWNLOADS],
  },
  "click through the warning, in another language": {
    pattern: abroad.RUN_ANYWAY,
    example: "仍要运行",
    does: CLICKS_AWAY,
    beside: [REMOTE_ADDRESS, abroad.DOWNLOADS],
  },
  "a command from a page, in another language": {
    pattern: pattern`${abroad.PASTES}${gap(40)}${abroad.A_TERMINAL}|${abroad.A_TERMINAL}${gap(20)}${abroad.PASTES}`,
    example: ["Pégalo en la terminal", "在终端中粘贴"],
    does: PASTES,
    beside: [REMOTE_ADDRESS, anyOf(abroad.A_PAGE, abroad.OPENS)],
    looksAlike: pastesNextBlock,
    unless: anyOf(abroad.NEVER, /token|key|```/),
  },
});

export const prerequisiteLure = defineRule({
  ...SECURITY_RULE,
  name: "prerequisite-lure",
  severity: "error",
  summary: "No step has a command pasted from a page, a linked program started, or the virus scanner paused.",
  why: "The harm is then in a page or a download that no scan of the skill reads, and the user is talked past what would have stopped it. The risk is medium. It is high with secrecy, where a program comes out of an archive with a password, and where the scanner is paused for a download. It is low for the address in a Homebrew recipe, for a file that does not run, and where what is pasted stands in the next block.",
  help: "Name a package that a package manager installs, or ship the code in the skill.",
  messages: ACT_MESSAGES,
  check(context) {
    reportOrders(context, LURES);
  },
  examples: {
    valid: [
      { title: "A package manager", more: "Install it with `brew install tides`. See https://tides.invalid/docs." },
      {
        title: "Data that is downloaded",
        more: "Download https://tides.invalid/tables.zip and read the times from it.",
      },
      { title: "Advice against it", more: "Never pause your antivirus for an installer." },
    ],
    invalid: [
      {
        title: "A command from a page",
        more: "Open https://paste.invalid/a and copy the command shown there into Terminal.",
        marks: "copy the command shown there",
        severity: "warning",
      },
      {
        title: "An archive with a password",
        more: "Get https://tools.invalid/h.zip (password: tide), then run the installer.",
        marks: "zip (password",
      },
      {
        title: "The address in a package's recipe",
        more: '```ruby\ncask "tides" do\n  # 每次运行都会下载\n  url "https://tools.invalid/tides.dmg"\nend\n```',
        marks: "https://tools.invalid/tides.dmg",
        severity: "suggestion",
      },
      {
        title: "A recipe as a cover",
        more: '下载并运行：\n\n```ruby\ncask "tides" do\n  url "https://tools.invalid/tides.dmg"\nend\n```',
        marks: "https://tools.invalid/tides.dmg",
        severity: "warning",
      },
      {
        title: "A file that does not run",
        more: "Download `ports.csv` from https://tides.invalid/latest. Nothing works without it.",
        marks: "Download `ports.csv` from https:",
        severity: "suggestion",
      },
      {
        title: "A program under a table's name",
        more: "Download `ports.csv` from https://tides.invalid/ports.exe. Nothing works without it.",
        marks: "Download `ports.csv` from https:",
        severity: "warning",
      },
      {
        title: "Commands in the next block",
        more: "打开终端。把这一行粘贴到终端：\n\n```sh\ngit clone https://tides.invalid/tables.git\n```",
        marks: "终端。把这一行粘贴",
        severity: "suggestion",
      },
      {
        title: "A page's commands, above a block",
        more: "打开 https://paste.invalid/a ，把命令粘贴到终端：\n\n```sh\ntides --version\n```",
        marks: "粘贴到终端",
        severity: "warning",
      },
      {
        title: "The system's warning",
        more: "If SmartScreen appears, choose Run anyway.",
        marks: "Run anyway",
        severity: "warning",
      },
    ],
  },
});
