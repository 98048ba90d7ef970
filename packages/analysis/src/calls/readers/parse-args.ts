import { textOf } from "../../syntax/expressions.js";
import type { SyntaxTree } from "../../syntax/tree.js";
import { newInterface, NONE, ONE, type ScriptInterface } from "../interface.js";
import { isConstant, settingOf, Values } from "../values.js";

/** Node's own `parseArgs`, where it is strict and is given all the arguments. */
export function readParseArgs({ calls }: SyntaxTree, code: string): ScriptInterface | undefined {
  const [call, another] = calls.filter(({ name }) => name === "util.parseArgs");
  const values = new Values(calls);
  const config = values.onlyOriginOf(call?.args[0]?.value);
  const options = values.onlyOriginOf(settingOf(config, "options"));
  const strict = settingOf(config, "strict");
  if (another || config?.kind !== "mapping" || options?.kind !== "mapping") return undefined;
  if ((strict && !isConstant(strict, true)) || config.entries.some(({ isSpread }) => isSpread)) return undefined;
  if (/\bargv(?:\.(?!slice\(2\)(?!\.))|\[[2-9])/.test(code)) return undefined;

  const takesWords = settingOf(config, "allowPositionals") ?? settingOf(config, "args");
  const root = newInterface({ positionals: takesWords ? undefined : [] });
  for (const { key, value } of options.entries) {
    const settings = values.onlyOriginOf(value);
    if (key === undefined || settings?.kind !== "mapping") return undefined;
    const short = textOf(settingOf(settings, "short"));
    root.flags.push({
      names: [
        `--${key}`,
        ...(short ? [`-${short}`] : []),
        ...(settingOf(config, "allowNegative") ? [`--no-${key}`] : []),
      ],
      takes: textOf(settingOf(settings, "type")) === "string" ? ONE : NONE,
    });
  }
  return root;
}
