// Parsing every script would take too long. These tests read the lexer's view, and only say which are worth parsing.
import type { Script } from "@skillcheck/analysis";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const BRACKET = /[()[\]{}]/g;
/** A bracket, or a line end with the margin of the next line that holds code. */
const PYTHON_TOKEN = /[()[\]{}]|\n[ \t]*(?=\S)/g;
const BLOCK_HEAD = /(?:def|class|if|elif|else|for|while|try|except|finally|with)\b/y;
const SHELL_KEYWORD = /(?:^|[;&|({)]|\b(?:then|else|do)\b)[ \t]*(if|fi|case|esac|do|done)(?![\w=-])/gm;
const SHELL_DEPTH: Readonly<Record<string, number>> = {
  if: 1,
  fi: -1,
  case: 100,
  esac: -100,
  do: 10_000,
  done: -10_000,
};

const count = (text: string, character: string): number => text.split(character).length - 1;
const hasOpenQuote = (code: string): boolean => count(code, '"') % 2 === 1 || count(code, "'") % 2 === 1;

/** Keeps the closers that are due, and says whether the bracket fits. */
function fits(due: string[], bracket: string): boolean {
  const closer = CLOSERS[bracket];
  return closer === undefined ? due.pop() === bracket : due.push(closer) > 0;
}

function hasUnpairedBracket(code: string): boolean {
  const due: string[] = [];
  return !(code.match(BRACKET) ?? []).every((bracket) => fits(due, bracket)) || due.length > 0;
}

/** Brackets that do not pair, a margin that matches no block, or a block without its colon or its body. */
function hasBrokenLayout(code: string, source: string): boolean {
  const due: string[] = [];
  const margins = [0];
  let statement = 0;
  for (const { 0: token, index } of code.matchAll(PYTHON_TOKEN)) {
    if (!token.startsWith("\n")) {
      if (!fits(due, token)) return true;
      continue;
    }
    if (due.length > 0) continue;
    let end = index - 1;
    while (end >= 0 && code.charCodeAt(end) <= 32) end--;
    // A line that starts with quotes may be the end of a long string.
    if (code[end] === "\\" || /["']/.test(code.charAt(index + token.length))) continue;
    const margin = token.length - 1;
    if (code[end] !== ":") {
      BLOCK_HEAD.lastIndex = statement;
      if (BLOCK_HEAD.test(code) && !code.slice(statement, index).includes(":")) return true;
    } else if (margin > (margins.at(-1) ?? 0)) margins.push(margin);
    // A docstring, which the lexer blanks, may be a block's whole body.
    else if (!/"""|'''/.test(source.slice(end, index))) return true;
    while (margin < (margins.at(-1) ?? 0)) margins.pop();
    if (margin !== margins.at(-1)) return true;
    statement = index + token.length;
  }
  return due.length > 0;
}

function hasUnclosedBlock(code: string): boolean {
  const depth = [...code.matchAll(SHELL_KEYWORD)].reduce(
    (sum, [, keyword = ""]) => sum + (SHELL_DEPTH[keyword] ?? 0),
    0,
  );
  const lacksThen = code.match(/\b(?:el)?if\s/g)?.length !== code.match(/\bthen\s/g)?.length;
  return depth !== 0 || lacksThen || count(code, "{") !== count(code, "}") || count(code, "(") > count(code, ")");
}

export function looksBroken({ language, scan, file }: Script): boolean {
  if (language === "powershell") return false;
  const code = scan.code.text;
  if (hasOpenQuote(code)) return true;
  if (language === "shell") return hasUnclosedBlock(code);
  return language === "python" ? hasBrokenLayout(code, file.text) : hasUnpairedBracket(code);
}
