import { dataOf, entriesOf, LIMITS, messageOf, nameOf, parentOf, Passage, quote, readJson } from "@skillcheck/core";
import type { FileTree, UnreadFolder } from "@skillcheck/core";
import { parse as parseToml, TomlError } from "smol-toml";
import * as v from "valibot";

/** Reads the hosts' settings, and remembers those that it could not. No cause quotes a value, since any may be a secret. */
export class SettingsFiles {
  readonly #tree: FileTree;
  readonly #unread = new Map<string, UnreadFolder>();

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  get unread(): UnreadFolder[] {
    return [...this.#unread.values()];
  }

  read<Data>(file: string, schema: v.GenericSchema<unknown, Data>): Data | undefined {
    const tree = this.#tree;
    if (!entriesOf(tree, parentOf(file)).some(({ name }) => name === nameOf(file))) return undefined;
    try {
      if (tree.size(file) > LIMITS.fileBytes) throw new Error("it is too large");
      const text = new TextDecoder().decode(tree.read(file, LIMITS.fileBytes));
      if (text.includes("\0")) throw new Error("it is not UTF-8");
      if (text.trim() === "") return undefined;
      const data = file.endsWith(".toml") ? tomlOf(text) : jsonOf(text);
      // valibot takes a list for an object.
      const { issues, output } = v.safeParse(schema, Array.isArray(data) ? null : data);
      if (!issues) return output;
      const key = v.getDotPath(issues[0]);
      throw new Error(key ? `${quote(key)} is missing or of the wrong type` : "it holds no object");
    } catch (error) {
      this.#unread.set(file, { path: tree.display(file), cause: messageOf(error), isFile: true });
      return undefined;
    }
  }
}

function tomlOf(text: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw new Error(`invalid TOML${error instanceof TomlError ? ` on line ${error.line}` : ""}`, { cause: error });
  }
}

/** Several hosts allow comments, and Copilot CLI writes them itself. */
function jsonOf(text: string): unknown {
  const { value, problems } = readJson(new Passage(text, { file: "", start: 0, end: text.length }));
  const fault = problems.find(({ cause }) => cause !== "comment" && cause !== "trailing-comma");
  if (value && !fault) return dataOf(value);
  throw new Error(`invalid JSON on line ${text.slice(0, fault?.at.start).split("\n").length}`);
}
