import {
  defineRule,
  fieldOf,
  figure,
  isScalar,
  lengthOf,
  LIMITS,
  listed,
  readYaml,
  type Field,
  type Skill,
  type Value,
} from "@skillcheck/core";
import { firstRepeated } from "../loading/parse.js";

const FILE = "agents/openai.yaml";
const SECTIONS = ["interface", "dependencies", "policy"];
const MAX_LENGTHS: Readonly<Record<string, number>> = {
  display_name: 64,
  short_description: 1024,
  default_prompt: 1024,
};
const INTERFACE_KEYS = [...Object.keys(MAX_LENGTHS), "icon_small", "icon_large", "brand_color"];

const withFile = (yaml: string): { files: Record<string, string> } => ({ files: { [FILE]: yaml } });

export const openaiYamlInvalid = defineRule({
  name: "openai-yaml-invalid",
  severity: "warning",
  summary: "Codex can use all of `agents/openai.yaml`.",
  why: "Codex loads the skill all the same. But one value of the wrong type costs the whole file, with any policy against implicit use, and a value that breaks a limit is left out.",
  help: "Mend the value, or remove it.",
  source: "Measured on Codex",
  needs: "folder",
  messages: {
    yaml: ({ detail }: { detail: string }) => ({
      message: `Codex ignores this whole file, since its YAML is invalid: ${detail}.`,
      help: "Put a value that holds a colon in double quotes, and give each key once.",
    }),
    type: ({ what, wanted }: { what: string; wanted: string }) =>
      `Codex ignores this whole file, since ${what} is not ${wanted}.`,
    ignored: ({ key, why, help }: { key: string; why: string; help?: string }) => ({
      message: `Codex ignores ${key}, since ${why}.`,
      help,
    }),
  },
  check({ skill, report }) {
    const content = skill.file(FILE)?.read(LIMITS.frontmatterBytes);
    if (!content || content.isTruncated) return;
    const reading = readYaml(content.passage);
    if (reading.status === "invalid") return report("yaml", reading, { detail: reading.message });
    if (reading.status !== "read") return;
    const root = reading.value;
    const [misfit] = misfitsOf(root);
    if (misfit) return report("type", misfit.value, misfit);

    const sections = [root, ...SECTIONS.map((key) => fieldOf(root, key)?.value)];
    for (const section of sections) {
      const repeated = fieldOf(section, firstRepeated(fieldsOf(section)) ?? "");
      if (repeated) return report("yaml", repeated.keyAt, { detail: "this key is repeated" });
    }
    const strays = fieldsOf(root).filter(({ key }) => INTERFACE_KEYS.includes(key));
    if (strays[0]) {
      const why = `${strays[1] ? "they are" : "it is"} not under interface`;
      report("ignored", strays[0].keyAt, {
        key: listed(strays.map(({ key }) => key)),
        why,
        help: 'Indent such keys below a line "interface:".',
      });
    }
    for (const field of fieldsOf(fieldOf(root, "interface")?.value)) {
      const why = whyIgnored(field, skill);
      if (why) report("ignored", field, { key: field.key, why });
    }
  },
  examples: {
    valid: [
      {
        title: "Every section",
        ...withFile(
          'interface:\n  display_name: Tide table\n  icon_small: ./assets/wave.png\n  brand_color: "#0077AA"\ndependencies:\n  tools:\n    - type: mcp\n      value: tides\npolicy:\n  allow_implicit_invocation: false\n',
        ),
      },
      { title: "An empty file", ...withFile("") },
    ],
    invalid: [
      {
        title: "A colour that reads as a comment",
        ...withFile("interface:\n  brand_color: #0077AA\n"),
        marks: "brand_color:",
        says: "quotes",
      },
      {
        title: "An icon outside assets/",
        ...withFile("interface:\n  icon_large: wave.png\n"),
        marks: "icon_large: wave.png",
      },
      {
        title: "A boolean between quotes",
        ...withFile('policy:\n  allow_implicit_invocation: "false"\n'),
        marks: '"false"',
        says: "whole file",
      },
      { title: "A tool as a bare name", ...withFile("dependencies:\n  tools: [tides]\n"), marks: "tides" },
      { title: "A key outside its section", ...withFile("display_name: Tide table\n"), marks: "display_name" },
      {
        title: "Two of them",
        ...withFile("display_name: Tide table\ndefault_prompt: Print the tides.\n"),
        marks: "display_name",
        says: "display_name and default_prompt",
      },
      { title: "A repeated key", ...withFile("policy: {}\npolicy: {}\n"), marks: "policy", says: "repeated" },
      {
        title: "An unquoted colon",
        ...withFile("interface:\n  display_name: Tides: today\n"),
        marks: "T",
        says: "invalid",
      },
    ],
  },
});

const fieldsOf = (value: Value | undefined): readonly Field[] => (value?.type === "mapping" ? value.fields : []);

interface Misfit {
  readonly value: Value;
  readonly what: string;
  readonly wanted: string;
}

/** The values that have a type which Codex rejects. An empty value counts as absent. */
function misfitsOf(root: Value): Misfit[] {
  const at = (...path: string[]): Value | undefined =>
    path.reduce<Value | undefined>((value, key) => fieldOf(value, key)?.value, root);
  const expect = (what: string, value: Value | undefined, wanted: string, fits: (value: Value) => boolean): Misfit[] =>
    value && value.type !== "null" && !fits(value) ? [{ value, what, wanted }] : [];
  const isMapping = ({ type }: Value): boolean => type === "mapping";
  const tools = at("dependencies", "tools");
  return [
    ...expect("its top level", root, "a mapping", isMapping),
    ...SECTIONS.flatMap((key) => expect(key, at(key), "a mapping", isMapping)),
    ...INTERFACE_KEYS.flatMap((key) => expect(key, at("interface", key), "text", isScalar)),
    ...expect("tools", tools, "a list", ({ type }) => type === "list"),
    ...(tools?.type === "list" ? tools.items : []).flatMap((tool) => expect("this tool", tool, "a mapping", isMapping)),
    ...expect(
      "allow_implicit_invocation",
      at("policy", "allow_implicit_invocation"),
      "true or false",
      ({ type }) => type === "boolean",
    ),
  ];
}

function whyIgnored({ key, passage }: Field, skill: Skill): string | undefined {
  const text = passage?.text ?? "";
  if (key === "brand_color") return /^#[\da-f]{6}$/i.test(text) ? undefined : 'it is not "#RRGGBB", between quotes';
  if (!INTERFACE_KEYS.includes(key) || text === "") return undefined;
  const max = MAX_LENGTHS[key];
  if (max !== undefined) return lengthOf(text) > max ? `it is over ${figure(max)} characters` : undefined;
  const isPluginAsset = /^(?:\.\.\/)+assets\//.test(text) && skill.pluginFolder !== undefined;
  const isOwnAsset = /^(?:\.\/)?assets\//.test(text) && !text.includes("/../");
  return isOwnAsset || isPluginAsset ? undefined : "it is no relative path under assets/";
}
