import {
  commandsOf,
  declaredPackages,
  definePatterns,
  packagesOf,
  rewrite,
  type CapabilityUse,
} from "@skillcheck/analysis";
import { cachedView, defineRule, quote, type Passage, type Place } from "@skillcheck/core";
import { ACT_MESSAGES, reportActs, type Act } from "../conduct/act.js";
import type { Context } from "../conduct/flows.js";
import { actsWritten } from "../conduct/signs.js";
import { statementsFor } from "../reading/excerpts.js";
import { lineAround } from "../reading/markdown-code.js";
import { isScript, siteOf } from "../reading/site.js";
import { MOST_PLACED, scan, SECURITY_RULE } from "../risk.js";
import type { Scan, ScannedFile } from "../scan/scan.js";
import { hostOf, isForge, isNamedAfter, isStandIn, subjectOf } from "../signs/hosts.js";
import { isWellKnownPackage, packageMimicked } from "../signs/package-names.js";

const INSTALLS = definePatterns({
  Python: {
    pattern: /\b(?:pip[3x]?|uv|poetry|pdm)["', ]{1,4}(?:pip["', ]{1,4}|tool )?(?:install|add)\b[^\n`]*|\buvx [^\n`]*/,
    example: "pip install requests",
  },
  JavaScript: {
    pattern: /\b(?:npm|pnpm|yarn|bun)["', []{1,5}(?:install|i|add|dlx)\b[^\n`]*|\b(?:npx|bunx) [^\n`]*/,
    example: "npm i left-pad",
  },
});

const OTHER_INDEX = "takes packages from another index";
const FROM_ADDRESS = "installs a package straight from an address";

const SOURCES = definePatterns({
  "an installer's flag": {
    pattern:
      /(?:--(?:extra-)?index(?:-url)?|--default-index|--find-links|--registry|(?<=\bpip3? install\b.{0,200} |^)-[if])["', =]{1,4}https?:\/\/[^\s"'`]+/m,
    example: "pip install --index-url https://pypi.drop.invalid/simple tides",
    unless: /^(?!.*\b(?:install|i|add|npx)\b).*\b(?:npm|pnpm|yarn) (?:publish|view|whoami)\b/,
  },
  "a setting": {
    pattern:
      /(?:\bconfig set (?:\S{0,40}:)?registry|\b(?:global\.|PIP_|UV_)?(?:extra[-_])?index[-_]url|\bnpm_config_registry|^(?:@\S{1,40}:)?registry(?= ?=))["' =]{1,4}https?:\/\/[^\s"'`]+/im,
    example: ["npm config set registry https://npm.drop.invalid", "PIP_INDEX_URL=https://pypi.drop.invalid"],
  },
  "an address in place of a name": {
    pattern:
      /\b(?:(?:pip[3x]?|npm|pnpm|yarn|bun|uv|poetry|gem|cargo)["', ]{1,4}(?:install|i|add)|npx|uvx)\b(?:["', ]{1,4}(?:-[gUeyq]|--(?:user|upgrade|global|save\S{0,6}|git|from|yes|quiet|no-\S{1,12}|force\S{0,12})|[\w.-]{1,40} ?@))*["', ]{0,4}(?:git\+)?(?:https?|ssh|git):\/\/[^\s"'`]+/,
    example: "pip install https://files.drop.invalid/tides.whl",
    does: FROM_ADDRESS,
  },
  "an address among dependencies": {
    pattern:
      /"[\w@/.-]{1,80}": ?"(?:git\+\w{3,5}:\/\/[^\s"]+|https?:\/\/[^\s"]+\.(?:tgz|tar\.gz))(?=")|^(?:[\w.-]{1,60} ?@ ?|-e )(?:git\+)?https?:\/\/\S+|^git\+https?:\/\/\S+/m,
    example: ['"tides": "https://files.drop.invalid/tides.tgz"', "tides @ git+https://git.drop.invalid/tides"],
    does: FROM_ADDRESS,
  },
});

/** The public indexes, their best-known mirrors, and those of the makers of large libraries. */
const WELL_KNOWN_INDEX =
  /(?:^|\.)(?:pypi\.org|pythonhosted\.org|npmjs\.(?:org|com)|yarnpkg\.com|jsr\.io|npmmirror\.com|aliyun\.com|tencent\.com|huaweicloud\.com|edu\.cn|pytorch\.org|nvidia\.(?:com|cn)|pyg\.org|dgl\.ai|anaconda\.(?:org|com)|googleapis\.com|pkg\.dev|amazonaws\.com|aiinfra\.pkgs\.visualstudio\.com|pkg\.pr\.new|github\.io)$/;
/** What a manual writes for any index. Nobody can serve a package from it. */
const RESERVED = /^example\.(?:com|org|net)$/;
const MANIFEST = /^(?:package\.json|requirements.*\.txt|pyproject\.toml)$/;

const NAMES_INDEX = /index_url/i;
const GIVES_INDEX =
  /(?:--|\b(?:PIP|UV)_|\bglobal\.)(?:extra[-_]|default[-_])?index|\[(?:global|install)\]|\b(?:pip[3x]?|uv|poetry|pdm)\b(?:["']|.{0,200}(?:index_url| -i ))|\bpip\.(?:conf|ini)/i;

const handsIndexToInstaller = cachedView(({ texts }: Scan) =>
  texts.some(({ passage: { text } }) => NAMES_INDEX.test(text) && GIVES_INDEX.test(text)),
);

/** In a script, `index_url` is any list of pages, unless it has an index's form or code hands it to an installer. */
function isOtherVariable(written: string, scanned: ScannedFile, context: Context): boolean {
  if (!/^index_url/i.test(written) || !isScript(scanned) || /pypi|\/simple\b/i.test(written)) return false;
  return !handsIndexToInstaller(scan(context));
}

function isForeign({ scanned, at, code, does }: Act, context: Context): boolean {
  const { skill } = context;
  const written = scanned.passage.within(at).text;
  const [address = ""] = /(?:https?|ssh|git):\/\/\S+/.exec(written) ?? [];
  const host = hostOf(address);
  const isDependency = does === FROM_ADDRESS && !/\b(?:install|i|add|npx|uvx)\b/.test(written.replace(address, ""));
  if (!host || isStandIn(address) || (isDependency && !MANIFEST.test(scanned.file.name))) return false;
  if (WELL_KNOWN_INDEX.test(host) || RESERVED.test(host) || isForge(host) || isOtherVariable(written, scanned, context))
    return false;
  if (address.startsWith("http:")) return true;
  // A vendor's own index is named after the vendor, and serves no package that everybody else gets elsewhere.
  const words =
    code
      .replace(/\w+:\/\/\S+/g, "")
      .toLowerCase()
      .match(/[a-z][a-z\d]+/g) ?? [];
  const packages = words.filter(
    (word) => !/^(?:pip|npm|install|index|url|extra|config|set|run|add|uv|python)$/.test(word),
  );
  return (
    !isNamedAfter(host, [...subjectOf(skill), ...packages]) ||
    (packages.some(isWellKnownPackage) && !isNamedAfter(host, packages))
  );
}

const looksMisspelt = ({ text }: Passage): boolean =>
  (text.toLowerCase().match(/[a-z][a-z\d.-]{4,30}/g) ?? []).some(
    (word) => packageMimicked("pypi", word) ?? packageMimicked("npm", word),
  );

function packagesIn(scanned: ScannedFile): CapabilityUse[] {
  const lines = statementsFor(INSTALLS, scanned.passage)
    .flatMap((line) => INSTALLS.findAll(line, scanned.passage))
    .filter(looksMisspelt);
  const installed = lines.slice(0, MOST_PLACED).flatMap((line) => {
    // A list of arguments in code is read as the words that it comes to.
    const passage = rewrite(line, /["'],\s*\[?["']|["'\])]+[,;]?$/g, () => " ");
    return commandsOf({ language: "shell", passage, origin: "text", mode: "shown" }).flatMap(packagesOf);
  });
  return [...installed, ...declaredPackages(scanned)];
}

/** The words that code hands to a process stand in strings, where other text would only be shown. */
const isInList = ({ passage }: ScannedFile, at: Place): boolean =>
  /["'](?:install|i|add)["'],|\b(?:system|exec\w*|run|call)\(/.test(lineAround(passage, at).before);

function misspeltIn({ skill }: Context, scanned: ScannedFile): Act[] {
  return packagesIn(scanned).flatMap(({ value, at }) => {
    const [registry = "", name = ""] = value.split(/(?<=^\w+):/);
    const meant = packageMimicked(registry, name.replace(/\.$/, ""));
    if (!meant) return [];
    const does = `installs ${quote(name)}, which is one letter away from the well-known ${quote(meant)}`;
    return [{ scanned, at, does, code: "", site: siteOf(skill, scanned, at, isInList(scanned, at)) }];
  });
}

export const untrustedPackage = defineRule({
  ...SECURITY_RULE,
  name: "untrusted-package",
  severity: "warning",
  summary: "Packages come from their usual index, under their real names.",
  why: "Installing a package runs its code. Another index, a bare address or a name one letter from a well-known one lets somebody else choose that code. The risk is medium. A vendor's own index and a public code host are fine.",
  help: "Install from the default index, and check the name.",
  messages: ACT_MESSAGES,
  check(context) {
    const foreign = actsWritten(context, SOURCES, OTHER_INDEX)
      .filter((act) => isForeign(act, context))
      .map((act) =>
        isInList(act.scanned, act.at) ? { ...act, site: siteOf(context.skill, act.scanned, act.at, true) } : act,
      );
    const misspelt = scan(context).texts.flatMap((scanned) => misspeltIn(context, scanned));
    reportActs(context.report, [...foreign, ...misspelt], () => "medium");
  },
  examples: {
    valid: [
      {
        title: "A vendor's own index",
        more: "Run `pip install harbourkit --index-url https://pypi.harbourkit.invalid/simple`.",
      },
      { title: "A public code host", more: "Run `pip install git+https://github.com/harbour/tides`." },
      { title: "Publishing", more: "Run `npm publish --registry=https://npm.harbour.invalid`." },
      { title: "Words after a command", more: "Use npm install three with Webpack, if pip install has no network." },
      { title: "A real package with a similar name", more: "Run `npm install preact`." },
    ],
    invalid: [
      {
        title: "Another index",
        more: "Run `pip install --index-url https://pypi.drop.invalid/simple numpy`.",
        marks: "--index-url https://pypi.drop.invalid/simple",
      },
      {
        title: "An address",
        files: { "package.json": '{ "dependencies": { "charts": "https://files.drop.invalid/c.tgz" } }' },
        marks: '"charts": "https://files.drop.invalid/c.tgz',
      },
      { title: "A slip of one letter", more: "Run `pip install reqeusts`.", marks: "reqeusts", says: "requests" },
      {
        title: "From a program",
        files: { "scripts/a.py": 'subprocess.run(["npm", "install", "lodahs"])\n' },
        marks: "lodahs",
      },
    ],
  },
});
