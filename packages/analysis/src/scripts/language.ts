import type { SkillFile } from "@skillcheck/core";

/** TypeScript counts as `javascript`. */
export type ScriptLanguage = "python" | "shell" | "javascript" | "powershell";

function languagesBy(names: Record<ScriptLanguage, string>): ReadonlyMap<string, ScriptLanguage> {
  const languages = Object.keys(names) as ScriptLanguage[];
  return new Map(languages.flatMap((language) => names[language].split(" ").map((name) => [name, language])));
}

const BY_EXTENSION = languagesBy({
  python: "py pyw",
  shell: "sh bash zsh ksh bats command",
  javascript: "js mjs cjs jsx ts mts cts tsx",
  powershell: "ps1 psm1",
});

const BY_NAME = languagesBy({
  python: "python pypy uv",
  shell: "sh bash zsh ksh dash ash shell shellscript shell-session console terminal",
  javascript: "javascript typescript node nodejs deno bun tsx ts-node zx",
  powershell: "powershell pwsh posh",
});

const SHEBANG_BYTES = 200;

const languageNamed = (name: string): ScriptLanguage | undefined => BY_NAME.get(name.replace(/[\d.]{1,5}$/, ""));

/** By extension, or for a file that has none, by its shebang. */
export function scriptLanguageOf(file: SkillFile): ScriptLanguage | undefined {
  if (file.extension !== "") return BY_EXTENSION.get(file.extension);
  const shebang = /^#!.*/.exec(file.read(SHEBANG_BYTES).passage.text)?.[0] ?? "";
  return shebang
    .split(/[\s/!]/)
    .map(languageNamed)
    .find(Boolean);
}

/** The language that a fenced block's tag names, such as `bash`, `py` or `ts`. */
export function languageOfFence(tag: string): ScriptLanguage | undefined {
  const name = /[\w-]+/.exec(tag.toLowerCase())?.[0] ?? "";
  return BY_EXTENSION.get(name) ?? languageNamed(name);
}
