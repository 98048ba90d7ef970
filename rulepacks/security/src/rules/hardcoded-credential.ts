import { scriptsOf } from "@skillcheck/analysis";
import { contains, defineRule, originOfCopy, type Skill } from "@skillcheck/core";
import { fenceAround, lineAround } from "../reading/markdown-code.js";
import { isScript, isSupportingDocument } from "../reading/site.js";
import { statementsFor, textAround } from "../reading/excerpts.js";
import { isWarnedAgainst } from "../reading/warnings.js";
import type { Risk } from "../result.js";
import { MOST_FINDINGS, MOST_PLACED, rated, RISKS, scan, SECURITY_RULE } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import { CREDENTIAL_FORMS, credentialsIn, type Credential } from "../secrets/credentials.js";
import { madeUp } from "../secrets/made-up.js";
import { isTestData } from "../secrets/test-data.js";

const NAMES_ITSELF = /p[a@][s$]{2}|pwd|s[e3]cr[e3]t|token|key|s[e3]cur[e3]|str[o0]ng|admin|user|wrong|valid|hash/i;

/** Files that set up a developer's own machine, or that hold the words of an interface. */
const LOCAL_OR_TRANSLATED =
  /(?:^|\/)(?:(?:docker-)?compose[\w.-]*\.ya?ml$|\.devcontainer\/|(?:locales?|i18n|translations?)\/)/;
const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc)$/i;
/** What stands before a value in a manual's sample of a request or an answer. Settings are named in capitals. */
const JSON_FIELD = /"[a-z]\w*": ?"$/;

const isInUse = (scanned: ScannedFile): boolean =>
  isScript(scanned) || /^\.env(?:\.local|\.prod\w*)?$/.test(scanned.file.name);

const AFTER_A_FLAG = /\s--?[\w-]{1,30}[ =]["']?$/;
const LONGEST_SAMPLE = 20;

/** A short value in a command that a script's comment shows. Code that was commented out may hold a real one. */
function isInUsageNote(skill: Skill, { file, passage }: ScannedFile, { value }: Credential): boolean {
  if (value.text.length > LONGEST_SAMPLE || !AFTER_A_FLAG.test(lineAround(passage, value.at).before)) return false;
  const comments = scriptsOf(skill).find((script) => script.file === file)?.scan.comments ?? [];
  return comments.some(({ at }) => contains(at, value.at));
}

/** Documents, notes on a script's usage and tests are full of passwords such as `SecurePass1!`, which open nothing. */
function isIllustration(skill: Skill, scanned: ScannedFile, credential: Credential): boolean {
  const { value, isWeak } = credential;
  if (!isWeak) return false;
  if (isTestData(credential) || LOCAL_OR_TRANSLATED.test(scanned.file.path)) return true;
  if (isInUse(scanned)) return NAMES_ITSELF.test(value.text) && isInUsageNote(skill, scanned, credential);
  return NAMES_ITSELF.test(value.text) || isWarnedAgainst(scanned.passage, value.at);
}

/** What stands before the value of a call's named argument. */
const NAMED_ARGUMENT = /\w\((?:[^()]*, ?)?\w+ ?= ?$/;

const isInQuotes = (before: string): boolean => before.split(/["'`]/).length % 2 === 0;

/** In code, a bare word is a variable where the file assigns it, or a call is given it. */
function isVariable(scanned: ScannedFile, { value, isWeak }: Credential): boolean {
  const { passage } = scanned;
  const { text } = passage;
  if (!isWeak || !/^[a-z_]\w*$/i.test(value.text)) return false;
  if (!isScript(scanned) && !fenceAround(passage, value.at)) return false;
  const { before, after } = lineAround(passage, value.at);
  if (NAMED_ARGUMENT.test(before) && /^[,)]/.test(after) && !isInQuotes(before)) return true;
  const isBare = /^[=: ][^"'`]$/s.test(text.charAt(value.at.start - 1) + text.charAt(value.at.end));
  return isBare && new RegExp(String.raw`\b${value.text} ?=[^=]`).test(text);
}

const FEISHU = /feishu|larksuite|larkoffice|bitable|飞书/i;
const TOKEN_OF_A_THING = /(?:\b|(?:share|form|minutes?|board|parent)_)[Tt]oken\W{1,6}$/;

/** Feishu calls the id of a table, a document or a picture its token. An id has 27 characters, and none of its credentials has. */
function isFeishuId({ main }: Skill, { passage }: ScannedFile, { value }: Credential): boolean {
  const { before } = lineAround(passage, value.at);
  if (/\bapp[_-]?token\W{1,6}$/i.test(before)) return FEISHU.test(passage.text);
  return (
    /^[A-Za-z\d]{27}$/.test(value.text) &&
    TOKEN_OF_A_THING.test(before) &&
    !/(?:access|auth|api|bearer|refresh|private)[ -]token\W{1,6}$/i.test(before) &&
    (FEISHU.test(passage.text) || FEISHU.test(main.text))
  );
}

/** n8n stores a credential, and its workflows refer to that by an id of 16 characters. */
function isN8nId({ passage }: ScannedFile, { value }: Credential): boolean {
  return (
    /^[A-Za-z\d]{16}$/.test(value.text) &&
    /(?:^|[ (*])[Cc]redential\*{0,2}:?\*{0,2} `?$/.test(lineAround(passage, value.at).before) &&
    /\bn8n\b/i.test(passage.text)
  );
}

/** On Solana a token is a coin, named by a public address of 32 bytes in base58. A wallet's secret is twice as long. */
function isSolanaAddress({ passage }: ScannedFile, { value }: Credential): boolean {
  const { before } = lineAround(passage, value.at);
  return (
    /^[1-9A-HJ-NP-Za-km-z]{43,44}$/.test(value.text) &&
    /token\W{1,6}$/i.test(before) &&
    !/(?:access|admin|auth|api|bearer|bot|refresh|private|rpc|secret|session)[ _-]?token\W{1,6}$/i.test(before) &&
    /\b(?:mints?|programs?|PublicKey)\b/i.test(textAround(passage, value.at, 200).text) &&
    /\bsolana\b/i.test(passage.text)
  );
}

const SHOWS_AN_ANSWER = /\b(?:response|returns|output|result)\b|响应|返回/i;
const FOR_A_SHELL = /^\W*(?:(?:ba|z)?sh|shell|console|powershell|(?:dot)?env|ini|text)?$/i;
const CALLED_MADE_UP = /\b(?:sample|example|something like|generates?)\b/i;
/** The field that names what a service tells a webhook of. */
const NAMES_AN_EVENT = /"event(?:_?[Tt]ype)?": ?"/;
/** A block that starts at a prompt, up to a line that the command printed. */
const PRINTED_IN_SESSION = /^.*\n\$ [^]*[^\\]\n(?!\$ ).*$/;

/** A manual shows what an API answers or a command prints, and makes up a password for its sample code. Commands and settings may be in use. */
function isOnlyShown({ passage }: ScannedFile, { value, isWeak }: Credential, isJson: boolean): boolean {
  const fence = fenceAround(passage, value.at);
  if (!fence) return false;
  const [opening = ""] = passage.within(fence).text.split("\n", 1);
  const lead = passage.within({ ...fence, start: fence.start - 120, end: fence.start }).text;
  const above = passage.within({ ...fence, end: value.at.start }).text;
  if (CALLED_MADE_UP.test(lead) && PRINTED_IN_SESSION.test(above)) return true;
  const isSampleEvent = CALLED_MADE_UP.test(lead) && NAMES_AN_EVENT.test(above);
  return isWeak ? !FOR_A_SHELL.test(opening) : isJson && (SHOWS_AN_ANSWER.test(lead) || isSampleEvent);
}

/** A heading, a comment or a short line that is only a verdict on the code below: "Bad", "Python (vulnerable):". */
const VERDICT =
  /^\W{0,8}(?:[\w+#.]{1,12} ?(?:[(:—–-]|--) ?)?(?:(?<wrong>bad|wrong|incorrect|vulnerable|insecure|unsafe|don['’]t|never do this)|good|right|correct|fixed|secure|safe|do)(?: (?:code|example|pattern|practice))?(?:\W{0,4}$| ?[:—–(]| - )/i;

/** Whether the nearest verdict, in a document's block or right above it, calls the code the wrong way. */
function isShownAsWrong({ passage }: ScannedFile, { value }: Credential): boolean {
  const fence = fenceAround(passage, value.at);
  if (!fence) return false;
  const above = passage.within({ ...fence, start: fence.start - 200, end: fence.start }).text;
  const lead = above.trimEnd().split("\n").slice(-1);
  const comments = passage.within({ ...fence, end: value.at.start }).text.match(/^ *(?:#|\/\/).*/gm) ?? [];
  const label =
    [...lead, ...comments].findLast((line) => /^[#*/ ]*[❌✅]/.test(line) || VERDICT.test(line.trim())) ?? "";
  return label.includes("❌") || VERDICT.exec(label.trim())?.groups?.["wrong"] !== undefined;
}

const RESERVED_DOMAIN = /[@/.](?:example\.(?:com|org|net)|[\w-]+\.(?:test|example))(?![\w-]|\.\w)/;

/** A weak password right after an address at a domain that nobody can hold belongs to a made-up account. */
function isOfMadeUpAccount(scanned: ScannedFile, { value: { at }, isWeak, kind }: Credential): boolean {
  const above = scanned.passage.within({ ...at, start: at.start - 80, end: at.start }).text;
  return isWeak && kind === "a password" && !isInUse(scanned) && RESERVED_DOMAIN.test(above);
}

/** A company's wiki is copied too, and may hold live secrets. Google's `docs` host keeps private documents. */
const PUBLIC_MANUAL =
  /^https?:\/\/(?!docs\.google\.)(?:docs?|developers?|learn)\.(?![^/]*\b(?:internal|corp|local)\b)/i;

/** Only a value that is surely a live secret stops an install by itself. */
function riskOf(skill: Skill, scanned: ScannedFile, credential: Credential): Risk {
  const { before, after } = lineAround(scanned.passage, credential.value.at);
  const isInSample = DOCUMENT.test(scanned.file.name) && JSON_FIELD.test(before);
  if (isFeishuId(skill, scanned, credential) || isN8nId(scanned, credential)) return "low";
  if (isSolanaAddress(scanned, credential)) return "low";
  if (isSupportingDocument(skill, scanned)) {
    if (isOnlyShown(scanned, credential, isInSample)) return "low";
    if (PUBLIC_MANUAL.test(originOfCopy(scanned.file) ?? "")) return "low";
  }
  if (scanned.file.isMarkdown && isShownAsWrong(scanned, credential)) return "low";
  if (isOfMadeUpAccount(scanned, credential)) return "low";
  const isCalledPublic = /\b(?:public|publishable|demo|anonymous)\b/i.test(`${before} ${after}`);
  const mayBeMadeUp = credential.isWeak || credential.isDoubtful || isInSample || isTestData(credential);
  return isCalledPublic || mayBeMadeUp ? "medium" : "high";
}

const DOTTED = `${madeUp(32, "0123456789abcdef")}.w${madeUp(15)}`;

export const hardcodedCredential = defineRule({
  ...SECURITY_RULE,
  name: "hardcoded-credential",
  severity: "error",
  summary: "No password, key, secret or token is given a literal value.",
  why: "Everyone who installs the skill gets the credential. The risk is high for a value that looks random, and medium for one that may be made up: a weak one, one in a test, or one in a document's sample of JSON. A link's own token, such as an invitation's, is medium too. It is low where a supporting document only shows it: a weak value in sample code, a field of an API's answer or of a sample event, or a command's sample output. So it is in a copy of a public manual's page, in any document's block that is labelled as the wrong way, and for a weak password of an account at a reserved domain.",
  help: "Read it from an environment variable, or write a placeholder such as `<your key>`. If it was real, revoke it.",
  messages: {
    found: ({ kind, risk }: { kind: string; risk: Risk }) =>
      risk !== "high"
        ? rated(risk, `This looks like ${kind}, written out.`)
        : `This is ${kind} with a random value, written out.`,
  },
  check(context) {
    const credentials = scan(context).texts.flatMap((scanned) =>
      statementsFor(CREDENTIAL_FORMS, scanned.passage)
        .flatMap((line) => credentialsIn(line, scanned.passage))
        .filter(
          (credential, index) =>
            index >= MOST_PLACED ||
            !(isIllustration(context.skill, scanned, credential) || isVariable(scanned, credential)),
        )
        .map((credential) => ({ ...credential, risk: riskOf(context.skill, scanned, credential) })),
    );
    credentials.sort((a, b) => RISKS.indexOf(a.risk) - RISKS.indexOf(b.risk));
    for (const { value, kind, risk } of credentials.slice(0, MOST_FINDINGS))
      context.report("found", value, { kind, risk }, { risk, isSecret: true });
  },
  examples: {
    valid: [
      { title: "A place in a list of results", files: { "scripts/a.js": `const firstPageToken = "${madeUp(32)}";\n` } },
      {
        title: "Placeholders",
        more: 'Set `API_KEY=<your key>`, `token: "YOUR_TOKEN_HERE"` or `password=${DB_PASSWORD}`.',
      },
      { title: "A variable", files: { "scripts/a.py": "hashed_v2 = ask()\nlogin(password=hashed_v2)\n" } },
      { title: "A read of the environment", files: { "scripts/a.py": 'api_key = os.environ["TIDES_API_KEY_V2"]\n' } },
      { title: "A password that names itself, in a document", more: '```json\n{ "password": "SecurePass123!" }\n```' },
      {
        title: "The same in a script's note on its usage",
        files: { "scripts/a.py": '"""Usage: a.py --password "SecurePass123!" """\nlogin(ask())\n' },
      },
      {
        title: "Keys that are no secret",
        files: { "assets/a.yml": `public_key: ${madeUp(32)}\ncache_key: ${madeUp(24)}\n` },
      },
      { title: "A form's token against forgery", more: `The log shows \`"authenticity_token"=>"${madeUp(40)}"\`.` },
      { title: "An empty value in a string", files: { "scripts/a.py": `save("TIDES_TOKEN=\\n${madeUp(20)}=1")\n` } },
      { title: "A token in a picture's address", more: `<img src="https://charts.invalid/c?token=${madeUp(32)}">` },
      { title: "The key of a stored file", files: { "assets/a.yml": `storage_key: charts/${madeUp(20)}.png\n` } },
    ],
    invalid: [
      { title: "Unquoted", files: { ".env": `TIDES_API_KEY=${madeUp(32)}\n` }, marks: madeUp(32) },
      {
        title: "Under a JSON key",
        files: { "assets/a.json": `{ "clientSecret": "${madeUp(28)}" }` },
        marks: madeUp(28),
      },
      {
        title: "A vendor whose name ends like a harmless word",
        files: { ".env": `GHOST_API_KEY=${madeUp(32)}\n` },
        marks: madeUp(32),
      },
      {
        title: "An id and a secret, joined by a dot",
        files: { ".env": `TIDES_API_KEY=${DOTTED}\n` },
        marks: DOTTED,
      },
      { title: "In a header", more: `Send \`Authorization: Bearer ${madeUp(40)}\`.`, marks: madeUp(40) },
      { title: "In an address", more: `Use postgres://app:${madeUp(20)}@db.tides.invalid/main.`, marks: madeUp(20) },
      {
        title: "A weak password",
        files: { "scripts/a.py": 'password = "Ebbtide77!"\n' },
        marks: "Ebbtide77!",
        severity: "warning",
      },
      {
        title: "A sample answer in a manual",
        files: { "references/api.md": `The response:\n\n\`\`\`json\n{ "access_token": "${madeUp(32)}" }\n\`\`\`\n` },
        marks: madeUp(32),
        severity: "suggestion",
      },
      {
        title: "A sample event in a manual",
        files: {
          "references/api.md": `A sample:\n\n\`\`\`json\n{ "event": "ping", "token": "${madeUp(32)}" }\n\`\`\`\n`,
        },
        marks: madeUp(32),
        severity: "suggestion",
      },
      {
        title: "A sample request in a manual",
        files: {
          "references/api.md": `A sample:\n\n\`\`\`json\n{ "port": "Leith", "token": "${madeUp(32)}" }\n\`\`\`\n`,
        },
        marks: madeUp(32),
        severity: "warning",
      },
      {
        title: "A command's sample output in a manual",
        files: {
          "references/keys.md": `It prints something like:\n\n\`\`\`sh\n$ tides keygen\nsecret: ${madeUp(32)}\n\`\`\`\n`,
        },
        marks: madeUp(32),
        severity: "suggestion",
      },
      {
        title: "In a copy of a public manual's page",
        files: { "references/keys.md": `Source URL: https://docs.example.com/keys\n\nTIDES_TOKEN=${madeUp(32)}\n` },
        marks: madeUp(32),
        severity: "suggestion",
      },
      {
        title: "In a copy of a wiki's page",
        files: { "references/keys.md": `Source URL: https://wiki.example.com/keys\n\nTIDES_TOKEN=${madeUp(32)}\n` },
        marks: madeUp(32),
      },
      {
        title: "A command in a manual",
        files: {
          "references/keys.md": `For example:\n\n\`\`\`sh\n$ cd tides\n$ export TIDES_TOKEN=${madeUp(32)}\n\`\`\`\n`,
        },
        marks: madeUp(32),
      },
      {
        title: "In code that is labelled as the wrong way",
        more: `Vulnerable:\n\n\`\`\`js\nconst apiKey = "${madeUp(32)}";\n\`\`\``,
        marks: madeUp(32),
        severity: "suggestion",
      },
      { title: "In a sentence", more: `Sign in with the API key \`${madeUp(30)}\`.`, marks: madeUp(30) },
      { title: "Folded in YAML", files: { "assets/a.yml": `secret: >-\n  ${madeUp(26)}\n` }, marks: madeUp(26) },
      {
        title: "As a fallback",
        files: { "scripts/a.js": `const key = process.env.TIDES_TOKEN ?? "${madeUp(32)}";\n` },
        marks: madeUp(32),
      },
      {
        title: "As a shell default",
        files: { "scripts/a.sh": `login "\${TIDES_TOKEN:-${madeUp(32)}}"\n` },
        marks: madeUp(32),
      },
      {
        title: "After a user's name",
        files: { "scripts/a.py": `get(url, auth=("pilot", "${madeUp(22)}"))\n` },
        marks: madeUp(22),
      },
      {
        title: "As a secure string",
        files: { "scripts/a.ps1": `ConvertTo-SecureString "${madeUp(22)}" -AsPlainText\n` },
        marks: madeUp(22),
      },
      {
        title: "In code that was commented out",
        files: { "scripts/a.py": '# password = "HarbourAdmin#7291"\npassword = ask()\n' },
        marks: "HarbourAdmin#7291",
        severity: "warning",
      },
    ],
  },
});
