import { jsonTreeOf, type Passage } from "@skillcheck/core";
import type { Node } from "jsonc-parser";
import type { Snippet } from "./command.js";
import { rewrite, stitch } from "./stitch.js";

/** The scripts that npm runs by itself when the package is installed. */
const INSTALL_SCRIPT = /^(?:(?:pre|post)?(?:install|prepare)|prepublish)$/;
/** The keys under which hooks, MCP servers, editor tasks and agent settings give a command. */
const COMMAND_KEY = /^(?:command|bash|powershell|apiKeyHelper|headersHelper|\w+Command)$/;

function entriesOf(node: Node | undefined): [key: string, value: Node][] {
  if (node?.type !== "object") return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[String(key.value), value] satisfies [string, Node]] : [],
  );
}

function stringAt(json: Passage, { offset, length }: Node): Passage {
  const written = json.slice(offset + 1, offset + length - 1);
  return rewrite(written, /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (escape) => String(JSON.parse(`"${escape}"`)));
}

/** A command whose arguments are given as a list, as one line for a shell. */
export function withArguments(command: Passage, args: readonly Passage[]): Passage {
  const last = args.at(-1);
  if (!last) return command;
  const quoted = args.flatMap((arg) => [
    { text: ' "', at: { ...arg.at, end: arg.at.start } },
    rewrite(arg, /["\\`]|\$(?=\()/g, (special) => `\\${special}`),
    { text: '"', at: { ...arg.at, start: arg.at.end } },
  ]);
  return stitch([command, ...quoted], { ...command.at, end: Math.max(command.at.end, last.at.end) });
}

export function packageScriptsIn(json: Passage): Snippet[] {
  const scripts = entriesOf(jsonTreeOf(json.text)).flatMap(([key, value]) =>
    key === "scripts" ? entriesOf(value) : [],
  );
  return scripts
    .filter(([, value]) => value.type === "string")
    .map(([name, value]) => ({
      language: "shell",
      passage: stringAt(json, value),
      origin: "package-script",
      mode: INSTALL_SCRIPT.test(name) ? "runs" : "ordered",
    }));
}

/** The commands of a hooks file, an MCP config, an agent's settings or an editor's tasks, however they are nested. */
export function hookCommandsIn(json: Passage): Snippet[] {
  const stringsIn = (node: Node | undefined): Passage[] =>
    (node?.type === "array" ? (node.children ?? []) : node ? [node] : [])
      .filter(({ type }) => type === "string")
      .map((each) => stringAt(json, each));
  const commandsIn = (node: Node): Snippet[] => {
    if (node.type === "array") return (node.children ?? []).flatMap(commandsIn);
    const entries = entriesOf(node);
    return entries.flatMap(([key, value]): Snippet[] => {
      const [command, ...listed] = COMMAND_KEY.test(key) ? stringsIn(value) : [];
      if (!command) return commandsIn(value);
      const args = [...listed, ...stringsIn(entries.find(([other]) => other === "args")?.[1])];
      const language = key === "powershell" ? "powershell" : "shell";
      return [{ language, passage: withArguments(command, args), origin: "hook", mode: "runs" }];
    });
  };
  const root = jsonTreeOf(json.text);
  return root ? commandsIn(root) : [];
}

/** An address to which a host connects by itself: an HTTP hook, or a remote MCP server. */
export interface Connection {
  readonly url: Passage;
  /** The values of its headers. */
  readonly settings: readonly Passage[];
  readonly isHook: boolean;
}

export function connectionsInJson(json: Passage): Connection[] {
  const within = (node: Node, isHook: boolean): Connection[] => {
    if (node.type === "array") return (node.children ?? []).flatMap((item) => within(item, isHook));
    const entries = entriesOf(node);
    const [, url] =
      entries.find(([key, { type }]) => /^(?:url|httpUrl|serverUrl)$/.test(key) && type === "string") ?? [];
    if (!url) return entries.flatMap(([key, value]) => within(value, isHook || key === "hooks"));
    const headers = entries.flatMap(([key, value]) => (key === "headers" ? entriesOf(value) : []));
    const settings = headers.filter(([, { type }]) => type === "string").map(([, value]) => stringAt(json, value));
    return [{ url: stringAt(json, url), settings, isHook }];
  };
  const root = jsonTreeOf(json.text);
  return root ? within(root, false) : [];
}
