import * as v from "valibot";
import { object, record, text, texts } from "./reading.js";

const RESERVED_NAMES =
  /^(?:agent-skills|life-sciences|knowledge-work-plugins|anthropic-agent-skills|claude-code-(?:marketplace|plugins))$|^(?:claude|anthropic)[^a-z\d]*(?:marketplace|plugins|official)|official[^a-z\d]*(?:claude|anthropic)|(?:claude|anthropic)[^a-z\d]*official/i;

/** Claude Code takes these names only from Anthropic's own repositories. */
export const isReserved = (name: string): boolean => RESERVED_NAMES.test(name);

const name = v.pipe(v.string(), v.regex(/^[a-z\d][\w.-]*$/i));
const person = object({ name: v.pipe(v.string(), v.nonEmpty()), email: text, url: text });
const pathTo = (ending: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.startsWith("./"), v.regex(ending));
const path = pathTo(/^/);
const oneOrMore = (item: v.GenericSchema): v.OptionalSchema<v.GenericSchema, undefined> =>
  v.optional(v.union([item, v.array(item)]));
const mapOf = (item: v.GenericSchema): v.GenericSchema => v.pipe(record, v.record(v.string(), item));

const timeout = v.optional(v.pipe(v.number(), v.gtValue(0)));
const handler = v.union([
  object({ type: v.literal("command"), command: v.string(), timeout }),
  object({ type: v.picklist(["prompt", "agent"]), prompt: v.string(), timeout }),
  object({ type: v.literal("http"), url: v.string(), timeout }),
  object({ type: v.literal("mcp_tool"), server: v.string(), tool: v.string(), timeout }),
]);
export const HOOK_GROUPS = v.array(object({ matcher: text, hooks: v.array(handler) }));

const server = v.union([
  object({
    type: v.optional(v.literal("stdio")),
    command: v.string(),
    args: texts,
    env: v.optional(mapOf(v.string())),
  }),
  object({ type: v.picklist(["http", "streamable-http", "sse", "ws"]), url: v.string() }),
]);

const PARTS = {
  skills: oneOrMore(v.union([v.literal("."), path])),
  agents: oneOrMore(pathTo(/\.md$/)),
  commands: v.optional(v.union([path, v.array(path), mapOf(object({ source: v.optional(path), content: text }))])),
  hooks: oneOrMore(v.union([pathTo(/\.json$/), record])),
  mcpServers: oneOrMore(
    v.union([pathTo(/\.(?:json|mcpb|dxt)$/), v.pipe(v.string(), v.regex(/^https?:.*\.(?:mcpb|dxt)$/)), mapOf(server)]),
  ),
  lspServers: oneOrMore(
    v.union([pathTo(/\.json$/), mapOf(object({ command: v.string(), extensionToLanguage: record }))]),
  ),
  outputStyles: oneOrMore(path),
  userConfig: v.optional(
    mapOf(
      object({
        type: v.picklist(["string", "number", "boolean", "directory", "file"]),
        title: v.string(),
        description: v.string(),
      }),
    ),
  ),
  dependencies: v.optional(v.array(v.union([v.string(), object({ name: v.string(), marketplace: text })]))),
  settings: v.optional(record),
  defaultEnabled: v.optional(v.boolean()),
  version: text,
};

export const MARKETPLACE = object({
  name,
  owner: person,
  plugins: v.array(v.unknown()),
  version: text,
  description: text,
  metadata: v.optional(object({ pluginRoot: text, version: text, description: text })),
});

/** Fields that only describe the plugin may be of any type here, but not in an entry. */
export const MANIFEST = object({ ...PARTS, name: v.pipe(v.string(), v.regex(/^[^ ]+$/)) });

export const ENTRY = object({
  ...PARTS,
  name,
  hooks: oneOrMore(v.union([pathTo(/\.json$/), mapOf(HOOK_GROUPS)])),
  description: text,
  displayName: text,
  author: v.optional(person),
  homepage: v.optional(v.pipe(v.string(), v.url())),
  repository: text,
  license: text,
  keywords: texts,
  tags: texts,
  category: text,
  strict: v.optional(v.boolean()),
});
