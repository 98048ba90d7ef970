import type { PluginFile, PluginRoot } from "@skillcheck/core";
import * as v from "valibot";
import { object, parseOrRefuse, text, textOf, texts } from "./reading.js";

const PORTABLE = object({
  name: v.string(),
  version: text,
  description: text,
  author: v.optional(object({ name: text, email: text, url: text })),
  homepage: text,
  repository: text,
  license: text,
  keywords: texts,
});

/** A plugin.json in the Agent Plugins format. Codex and Copilot CLI prefer it, and then read only the skills folder. */
export function portableManifestOf(plugin: PluginRoot): PluginFile | undefined {
  const file = plugin.file("plugin.json");
  const value = file?.json.problems.length === 0 ? file.json.value : undefined;
  if (!value || !textOf(value, "$schema")?.startsWith("https://agent-plugins.org/schemas/")) return undefined;
  parseOrRefuse(PORTABLE, value, "plugin.json");
  return file;
}
