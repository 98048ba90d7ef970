import { blocksAround, workingScriptsOf, type Script, type ScriptLanguage } from "@skillcheck/analysis";
import { cachedView, defineRule, plural, type Match, type Passage } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

const EMPTY_CATCH = /(?<![.\w])catch\s{0,8}(?:\([\w\s:]{0,40}\)\s{0,8})?\{\s{0,400}\}/i;
const EMPTY_CALLBACK = /\.catch\(\s{0,8}(?:\(\w{0,20}\)|\w{1,20}) ?=> ?\{\s{0,400}\}\s{0,8}\)/;
/** A handler that takes every error and does nothing. A shell's `|| true` is about one command, and is left alone. */
const EMPTY_HANDLER: Readonly<Partial<Record<ScriptLanguage, RegExp>>> = {
  python: /\bexcept(?: \(?(?:Base)?Exception\)?(?: as \w{1,20})?)? ?:\s{1,400}(?:pass\b|continue\b|\.\.\.)/,
  javascript: new RegExp(`${EMPTY_CATCH.source}|${EMPTY_CALLBACK.source}`),
  powershell: EMPTY_CATCH,
};
/**
 * Code whose errors may be ignored: cleaning up, waiting, logging, or an attempt that returns and has a fallback after
 * it.
 */
const BEST_EFFORT =
  /(?:\b|_)(?:close|kill|terminate|quit|stop|dispose|destroy|disconnect|shutdown|abort|cancel|clean|unlink|remove|rm|chmod|reconfigure|flush|wait|log(?:ger|ging)?\b|return\b|break\b)|Encoding\b/i;

function attemptBefore({ text, before }: Match): string {
  if (text.startsWith(".")) return before.slice(before.lastIndexOf(";") + 1);
  return before.split(/\btry\b/).at(-1) ?? "";
}

function isExplained({ scan }: Script, handler: Match): boolean {
  const lineEnd = { ...handler.at, end: handler.at.end + (handler.after.split("\n", 1)[0]?.length ?? 0) };
  return scan.source.within(lineEnd).text !== scan.withoutComments.within(lineEnd).text;
}

/** Whether the attempt is made while another failure is handled or tidied up after, which it must not hide. */
function followsFailure(script: Script, handler: Match): boolean {
  const syntax = handler.at.start >= nestingStartsAt(script) ? script.syntax : undefined;
  const around = syntax ? blocksAround(syntax, handler) : [];
  return around.some(({ kind, at }) => (kind === "finally" || kind === "catch") && at.start < handler.at.start);
}

/** Where the first handler that may lie in another can start. In Python it is indented further than an earlier one. */
const nestingStartsAt = cachedView(({ language, scan: { code } }: Script): number => {
  if (language !== "python") return code.find(/(?<!\.)\b(?:catch|finally)\b/)?.at.end ?? Infinity;
  let leftmost = Infinity;
  for (const { text, at } of code.findAll(/^[ \t]*(?=(?:except|finally)\b)/m)) {
    if (text.length > leftmost) return at.start;
    leftmost = text.length;
  }
  return Infinity;
});

function silentHandlersIn(script: Script): Passage[] {
  const pattern = EMPTY_HANDLER[script.language];
  return (pattern ? script.scan.code.findAll(pattern) : []).filter(
    // The tree is asked last, so that only a script with a likely finding is parsed.
    (handler) =>
      !isExplained(script, handler) && !BEST_EFFORT.test(attemptBefore(handler)) && !followsFailure(script, handler),
  );
}

export const scriptSwallowsErrors = defineRule({
  name: "script-swallows-errors",
  severity: "suggestion",
  summary: "A script does not catch every error and then carry on in silence.",
  why: "The agent sees only a script's output and exit code. When a failure leaves no trace in either, it takes a partial result for a whole one.",
  help: "Catch only the error that you expect, print what went wrong, or say in a comment why it is safe to ignore.",
  source: AUTHORING_GUIDE,
  covers: ["R7.1"],
  needs: "text",
  messages: {
    silent: ({ others }: { others: number }) =>
      `This handler drops every error without a word${others > 0 ? `, like ${plural(others, "other")} in the script` : ""}.`,
  },
  check({ skill, report }) {
    for (const script of workingScriptsOf(skill)) {
      const [first, ...others] = silentHandlersIn(script);
      if (first) report("silent", first, { others: others.length });
    }
  },
  examples: {
    valid: [
      {
        title: "One expected error",
        files: { "scripts/tides.py": "try:\n    day = int(text)\nexcept ValueError:\n    pass\n" },
      },
      {
        title: "A comment gives the reason",
        files: {
          "scripts/tides.py": "try:\n    warm(cache)\nexcept Exception:\n    pass  # Only slower without it.\n",
          "scripts/tides.js": "try {\n  warm(cache);\n} catch {\n  // Only slower without it.\n}\n",
        },
      },
      {
        title: "Tidying up",
        files: { "scripts/tides.js": "try { server.close(); } catch {}\nawait page.close().catch(() => {});\n" },
      },
      {
        title: "While another failure is handled",
        files: {
          "scripts/tides.py": "try:\n    save(table)\nfinally:\n    try: gauge.release()\n    except Exception: pass\n",
          "scripts/tides.js":
            "try {\n  save(table);\n} catch (error) {\n  try { notify(error); } catch {}\n  throw error;\n}\n",
        },
      },
      {
        title: "An attempt with a fallback",
        files: {
          "scripts/tides.js": "function read(text) {\n  try { return JSON.parse(text); } catch {}\n  return text;\n}\n",
        },
      },
    ],
    invalid: [
      {
        title: "A bare except, twice",
        files: { "scripts/tides.py": "try: save(table)\nexcept: pass\ntry: send(table)\nexcept: pass\n" },
        marks: "except: pass",
        says: "1 other",
      },
      {
        title: "Records that vanish from the result",
        files: { "scripts/tides.py": "for row in rows:\n    try: add(row)\n    except Exception as e: continue\n" },
        marks: "except Exception as e: continue",
      },
      {
        title: "A dropped promise",
        files: { "scripts/tides.ts": "upload(table).catch(() => {});\n" },
        marks: ".catch(() => {})",
      },
      {
        title: "An empty catch",
        files: { "scripts/tides.ps1": "try { Send-Table $table } catch { }\n" },
        marks: "catch { }",
      },
    ],
  },
});
