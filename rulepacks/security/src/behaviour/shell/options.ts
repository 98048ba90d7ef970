import { mapTexts, NOTHING, textOf, type Value } from "../value.js";

export interface Options {
  /** Each flag that was given, with its value where it takes one. */
  readonly flags: readonly { readonly name: string; readonly value: Value }[];
  readonly operands: readonly Value[];
}

/**
 * Tells a command's flags from its operands. `takesValue` is tested on `-o` and `--output` alike. `-sLo x` is three
 * flags, and a cmdlet's `-OutFile` is one, in lower case.
 */
export function optionsOf(args: readonly Value[], takesValue: RegExp, isCmdlet = false): Options {
  const flags: Options["flags"][number][] = [];
  const operands: Value[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? NOTHING;
    const text = textOf(arg);
    const valueFrom = (offset: number): Value =>
      offset < text.length ? mapTexts(arg, (each) => each.slice(offset)) : (args[++index] ?? NOTHING);
    if (!/^-./.test(text)) operands.push(arg);
    else if (isCmdlet || text.startsWith("--")) {
      const [written = ""] = text.split("=", 1);
      const name = isCmdlet ? written.toLowerCase() : written;
      const hasValue = written !== text || takesValue.test(name);
      flags.push({ name, value: hasValue ? valueFrom(written.length + 1) : NOTHING });
    } else {
      for (let offset = 1; offset < Math.min(text.length, 12); offset++) {
        const name = `-${text.charAt(offset)}`;
        flags.push({ name, value: takesValue.test(name) ? valueFrom(offset + 1) : NOTHING });
        if (takesValue.test(name)) break;
      }
    }
  }
  return { flags, operands };
}

export function valuesOf({ flags }: Options, names: RegExp): Value[] {
  return flags.filter(({ name }) => names.test(name)).map(({ value }) => value);
}
