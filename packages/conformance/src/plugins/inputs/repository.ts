import type { MemoryFile, MemoryFiles } from "@skillcheck/core";

/** In every file and field, this stands for an id that no other input has. */
export const ID = "%";

type Fields = Readonly<Record<string, unknown>>;

/** A repository with one marketplace and one plugin, told by how it differs from a sound one. */
export interface Shape {
  /** The plugin's folder. The default is `plugins/rail`. */
  readonly root?: string;
  /** The skills' folders, from the plugin's. The default is `skills/a`. */
  readonly skills?: readonly string[];
  /** Fields to set. `undefined` takes one away. */
  readonly market?: Fields;
  readonly entry?: Fields;
  readonly plugin?: Fields;
  /** Further entries of the marketplace, after the plugin's own. */
  readonly others?: readonly unknown[];
  /** Where the manifests are: the marketplace's from the repository's root, and the plugin's from its folder. */
  readonly marketAt?: readonly string[];
  readonly pluginAt?: readonly string[];
  /** Changes the JSON once it is text. */
  readonly marketText?: (json: string) => string;
  readonly pluginText?: (json: string) => string;
  /** From the plugin's folder. An object without `link` is written as JSON. */
  readonly files?: Readonly<Record<string, string | object>>;
}

/** Shapes by their titles. */
export type Shapes = Readonly<Record<string, Shape>>;

export interface Repository {
  readonly title: string;
  readonly files: MemoryFiles;
  /** What a user would install, as `plugin@marketplace`. */
  readonly plugins: readonly string[];
  /** Each skill's name, by its folder from the plugin's. */
  readonly skills: ReadonlyMap<string, string>;
}

export function repositoryOf(title: string, shape: Shape, id: string): Repository {
  const { root = "plugins/rail", skills = ["skills/a"], marketText = String, pluginText = String } = shape;
  const entries = [{ name: ID, source: `./${root}`, ...shape.entry }, ...(shape.others ?? [])];
  const market = { name: `of-${ID}`, owner: { name: "Rail fans" }, plugins: entries, ...shape.market };
  const plugin = { name: ID, version: "0.3.0", ...shape.plugin };
  const names = new Map(skills.map((folder, index) => [folder, `${id}-skill-${index}`]));

  const files: Record<string, MemoryFile> = {};
  const put = (path: string, file: string | object): void => {
    const key = decodeURI(new URL(path, "file:///").pathname).replaceAll(/\/+/g, "/").slice(1);
    if (typeof file === "object" && "link" in file) files[key] = { link: String(file.link) };
    else files[key] = (typeof file === "string" ? file : json(file)).replaceAll(ID, id);
  };
  for (const path of shape.marketAt ?? [".claude-plugin/marketplace.json"]) put(path, marketText(json(market)));
  for (const path of shape.pluginAt ?? [".claude-plugin/plugin.json"])
    put(`./${root}/${path}`, pluginText(json(plugin)));
  for (const [folder, name] of names) put(`./${root}/${folder}/SKILL.md`, skillFile(name));
  for (const [path, file] of Object.entries(shape.files ?? {})) put(`./${root}/${path}`, file);

  const listed = entries.map((entry) => (entry as Fields | null)?.["name"]).filter((name) => typeof name === "string");
  const plugins = [...new Set(listed)].map((name) => `${name}@${market.name}`.replaceAll(ID, id));
  return { title, files, plugins, skills: names };
}

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

/** The description repeats the name, since hosts rename a plugin's skills. */
const skillFile = (name: string): string =>
  `---\nname: ${name}\ndescription: Lists trains for ${name}. Use when asked for departures.\n---\n\nAsk for the station.\n`;
