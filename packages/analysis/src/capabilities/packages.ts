import type { Passage } from "@skillcheck/core";
import type { Command } from "../commands/command.js";
import type { CapabilityUse, FileText } from "./capability.js";

interface Installer {
  /** The words in front of the packages, without flags. */
  readonly words: RegExp;
  readonly registry: string;
  /** It fetches one package and runs it, so the further words are that program's. */
  readonly runs?: true;
}

const INSTALLERS: readonly Installer[] = [
  {
    registry: "pypi",
    words: /^(?:(?:(?:python[\d.]*|py|uv) )?pip3? install|(?:uv|poetry|pdm) add|(?:pipx|uv tool) install)$/,
  },
  { registry: "pypi", words: /^(?:uvx|pipx run|uv tool run)$/, runs: true },
  { registry: "npm", words: /^(?:npm|pnpm|bun|yarn(?: global)?|npx expo) (?:install|i|add)$/ },
  { registry: "npm", words: /^(?:npx|bunx|(?:pnpm|yarn) dlx)$/, runs: true },
  { registry: "apt", words: /^apt(?:-get)? install$/ },
  { registry: "apk", words: /^apk add$/ },
  { registry: "rpm", words: /^(?:dnf|yum) install$/ },
  { registry: "brew", words: /^brew install$/ },
  { registry: "cargo", words: /^cargo (?:install|add)$/ },
  { registry: "choco", words: /^choco install$/ },
  { registry: "composer", words: /^composer require$/ },
  { registry: "conda", words: /^(?:conda|mamba|micromamba) install$/ },
  { registry: "gem", words: /^gem install$/ },
  { registry: "go", words: /^go (?:install|get)$/ },
  { registry: "nuget", words: /^dotnet (?:add package|tool install)$/ },
  { registry: "winget", words: /^winget install$/ },
];
const LONGEST_INSTALLER = 3;
const TAKES_A_VALUE =
  /^(?:-[rcitf]|--(?:requirement|constraint|(?:extra-)?index(?:-url)?|find-links|target|python|prefix|registry|filter|cwd|version|source|features|group|optional|extra|channel|tag))$/;
const PACKAGE = /^(?:@?[a-z\d][\w.-]*(?:\/[\w.-]+)*)(?=$|[@=<>~![;, ])/i;
const ADDRESS = /^(?:git\+)?(?:https?|ssh):\/\/\S+$|^github:\S+$/;
const NO_PACKAGE = /\.(?:txt|whl|tgz|toml|[jt]s|py)$|^(?:package|pkg)(?:[-_]?name)?$|^[\d.]+$|-$/i;

/** `local@npm:real` fetches `real`, and only calls it `local`. */
const ALIAS = /^@?[\w./-]+@npm:/;

function packageUse(registry: string, { text: written, at }: Passage): CapabilityUse[] {
  const text = written.replace(ALIAS, "");
  const name = ADDRESS.exec(text)?.[0] ?? PACKAGE.exec(text)?.[0];
  if (name === undefined || (!ADDRESS.test(name) && NO_PACKAGE.test(name))) return [];
  const spelt = registry === "pypi" && !ADDRESS.test(name) ? name.toLowerCase().replaceAll("_", "-") : name;
  return [{ kind: "package", value: `${registry}:${spelt}`, at }];
}

/** The packages that a command line fetches. */
export function packagesOf(command: Command): CapabilityUse[] {
  const { name } = command;
  const args = command.args.map(({ passage }) => passage);
  const valuesOf = (flag: RegExp): Passage[] => args.filter((_, index) => flag.test(args[index - 1]?.text ?? ""));
  const extras = /^uvx?$/.test(name) ? valuesOf(/^--with$/).flatMap((extra) => extra.findAll(/[^,]+/)) : [];
  const uses = extras.flatMap((extra) => packageUse("pypi", extra));

  const flagged = new Set([...valuesOf(TAKES_A_VALUE), ...valuesOf(/^--with$/)]);
  const words = args.filter((word) => !word.text.startsWith("-") && !flagged.has(word));
  for (let count = Math.min(words.length, LONGEST_INSTALLER - 1); count >= 0; count--) {
    const lead = [name, ...words.slice(0, count).map(({ text }) => text)].join(" ");
    const installer = INSTALLERS.find((candidate) => candidate.words.test(lead));
    if (!installer) continue;
    const packages = words.slice(count, installer.runs ? count + 1 : undefined);
    return [...uses, ...packages.flatMap((word) => packageUse(installer.registry, word))];
  }
  return uses;
}

const REQUIREMENT = /^[a-z][^\s#]*/im;
const NPM_DEPENDENCIES = /(?<="(?:d|devD|optionalD)ependencies"\s{0,4}:\s{0,4}\{)[^{}]*/;
const PYTHON_DEPENDENCIES = /(?<=^(?:# )?dependencies ?= ?\[)(?:"[^"\n]{0,200}"|[^\]"]){0,4000}/m;

/** The packages that a manifest, or a Python script's inline metadata, asks for. */
export function declaredPackages({ file: { name, extension }, passage }: FileText): CapabilityUse[] {
  if (/^requirements.*\.txt$/.test(name))
    return passage.findAll(REQUIREMENT).flatMap((line) => packageUse("pypi", line));
  if (name === "package.json") {
    const keys = passage.findAll(NPM_DEPENDENCIES).flatMap((block) => block.findAll(/(?<=")[^"\s]+(?="\s{0,4}:)/));
    return keys.flatMap((key) => packageUse("npm", key));
  }
  if (name !== "pyproject.toml" && !(extension === "py" && passage.text.includes("# /// script"))) return [];
  const items = passage.find(PYTHON_DEPENDENCIES)?.findAll(/"[^"\n]+"|'[^'\n]+'/) ?? [];
  return items.flatMap((item) => packageUse("pypi", item.slice(1, item.text.length - 1)));
}
