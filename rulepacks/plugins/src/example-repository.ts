import type { Json, MemoryFiles } from "@skillcheck/core";

type Fields = Readonly<Record<string, Json | undefined>>;

export const MANIFEST = ".claude-plugin/plugin.json";
export const MARKETPLACE = ".claude-plugin/marketplace.json";

export const json = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

/** A sound plugin at the top of the repository, with changes to its manifest. */
export const pluginWith = (fields: Fields = {}, files: MemoryFiles = {}): MemoryFiles => ({
  [MANIFEST]: json({ name: "sea", ...fields }),
  ...files,
});

/** A sound marketplace that lists the top of the repository, with changes to its one entry and to itself. */
export const marketplaceWith = (entry: Fields = {}, fields: Fields = {}): MemoryFiles => ({
  [MARKETPLACE]: json({
    name: "coast",
    owner: { name: "Harbour club" },
    plugins: [{ name: "sea", source: "./", ...entry }],
    ...fields,
  }),
});

/** A sound plugin with one hook. */
export const pluginRunning = (command: string, files: MemoryFiles = {}): MemoryFiles =>
  pluginWith(
    {},
    { "hooks/hooks.json": json({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } }), ...files },
  );
