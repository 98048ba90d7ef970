import { definePluginRule, edit, fieldOf, quote, type Field, type Fix, type Value } from "@skillcheck/core";
import { costOfField, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { itemsOf } from "../parts/declarations.js";
import { sitesIn, sitesOf, type Site } from "../sites.js";
import { MEASURED } from "../sources.js";

interface Shape {
  readonly wanted: string;
  readonly fits: (value: Value) => boolean;
}

const isText = (value: Value | undefined): boolean => value?.type === "string";
const isObject = ({ type }: Value): boolean => type === "mapping";
const TEXT: Shape = { wanted: "a string", fits: isText };
const TEXTS: Shape = {
  wanted: "a list of strings",
  fits: (value) => value.type === "list" && value.items.every(isText),
};
const OBJECT: Shape = { wanted: "an object", fits: isObject };
const PERSON: Shape = { wanted: 'an object with a "name"', fits: (value) => isText(fieldOf(value, "name")?.value) };
const PATHS: Shape = { wanted: "a path or a list of paths", fits: (value) => itemsOf(value).every(isText) };
const PATHS_OR_OBJECT: Shape = {
  wanted: "a path, a list of paths or an object",
  fits: (value) => itemsOf(value).every((item) => isText(item) || isObject(item)),
};

const PLUGIN: Readonly<Record<string, Shape>> = {
  name: TEXT,
  version: TEXT,
  description: TEXT,
  author: PERSON,
  homepage: TEXT,
  repository: TEXT,
  license: TEXT,
  keywords: TEXTS,
  skills: PATHS,
  agents: PATHS,
  outputStyles: PATHS,
  commands: { ...PATHS_OR_OBJECT, fits: (value) => isObject(value) || PATHS.fits(value) },
  hooks: PATHS_OR_OBJECT,
  mcpServers: PATHS_OR_OBJECT,
  lspServers: PATHS_OR_OBJECT,
  dependencies: { wanted: "a list of plugins", fits: ({ type }) => type === "list" },
  interface: OBJECT,
};
const SHAPES: Readonly<Record<Site["kind"], Readonly<Record<string, Shape>>>> = {
  manifest: PLUGIN,
  entry: {
    ...PLUGIN,
    category: TEXT,
    tags: TEXTS,
    strict: { wanted: "true or false", fits: ({ type }) => type === "boolean" },
  },
  marketplace: {
    name: TEXT,
    version: TEXT,
    description: TEXT,
    owner: PERSON,
    metadata: OBJECT,
    interface: OBJECT,
    plugins: { wanted: "a list of entries", fits: ({ type }) => type === "list" },
  },
};

interface Mistyped {
  readonly field: Field;
  readonly shape: Shape;
  readonly cost: Cost;
}

export const fieldType = definePluginRule({
  name: "field-type",
  severity: "error",
  summary: "Each field of a manifest or a marketplace has its documented type.",
  why: "One field of the wrong type can make a host refuse a plugin, or a whole marketplace. Where every host passes over it, its value is still lost, and older releases refused it.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    mistyped: ({ field: { key }, shape, cost }: Mistyped) =>
      wordingWithCost(`${quote(key)} must be ${shape.wanted}.`, cost, `Write it as ${shape.wanted}, or remove it.`),
  },
  checkPlugin({ plugin, report }) {
    for (const it of sitesOf(plugin).flatMap(mistypedIn)) report("mistyped", it.field, it, { fix: fixFor(it) });
  },
  checkMarketplace({ marketplace, report }) {
    for (const it of sitesIn(marketplace).flatMap(mistypedIn)) report("mistyped", it.field, it, { fix: fixFor(it) });
  },
  examples: {
    valid: [
      {
        title: "Known and unknown fields",
        repository: pluginWith({ author: { name: "Club" }, keywords: ["tides"], colour: 7 }),
      },
    ],
    invalid: [
      {
        title: "A number for a version",
        repository: pluginWith({ version: 1 }),
        marks: '"version": 1',
        fixed: { repository: pluginWith({ version: "1" }) },
      },
      {
        title: "An author as a string, which every host passes over in a manifest",
        repository: { ".claude-plugin/plugin.json": '{ "name": "sea", "author": "Club" }' },
        marks: '"author": "Club"',
        severity: "warning",
        fixed: { repository: { ".claude-plugin/plugin.json": '{ "name": "sea", "author": { "name": "Club" } }' } },
      },
      {
        title: "Keywords as a string",
        repository: marketplaceWith({ keywords: "tides" }),
        marks: '"keywords": "tides"',
        says: "Claude Code and Copilot CLI",
      },
    ],
  },
});

function mistypedIn(site: Site): Mistyped[] {
  return Object.entries(SHAPES[site.kind]).flatMap(([key, shape]) => {
    const field = fieldOf(site.value, key);
    if (!field || shape.fits(field.value)) return [];
    const cost = costOfField(site, key, field.value);
    // Null, and Copilot's own form of `skills`, are meant as they stand.
    const isDeliberate = field.value.type === "null" || fieldOf(field.value, "paths") !== undefined;
    return isDeliberate && cost.hosts.length === 0 ? [] : { field, shape, cost };
  });
}

function fixFor({ field: { value }, shape }: Mistyped): Fix | undefined {
  const mended =
    shape === TEXT && value.type === "number"
      ? `"${value.source}"`
      : shape === PERSON && isText(value)
        ? `{ "name": ${value.source} }`
        : undefined;
  return mended === undefined
    ? undefined
    : { safety: "safe", title: `Write it as ${shape.wanted}`, edits: [edit.replace(value, mended)] };
}
