import { isScalar, type Skill } from "@skillcheck/core";
import { badName, missing, tooLong, wrongType, type Fault } from "../faults.js";
import type { Host } from "../host.js";
import { LIBYAML } from "../loading/dialects.js";
import type { Fields } from "../loading/parse.js";
import { copilotCliPlaces } from "../places/copilot-cli.js";
import { optionalString } from "./checks.js";

const NAME = /^[a-z\d][\w.: -]*$/i;

export const copilotCli: Host = {
  id: "copilot-cli",
  name: "Copilot CLI",
  version: "1.0.102",
  places: copilotCliPlaces,
  search: { groups: Infinity, entersHiddenFolders: false, entersSkills: false, followsFileLinks: true },
  maxBytes: 1024 * 1024,
  decoding: "lossy",
  skipsBom: true,
  fences: { opening: /^---[^\S\n]*(?=\n)/, closing: /\n---[^\S\n]*(?:\n|$)/ },
  dialect: LIBYAML,
  check: (fields, skill) =>
    nameFault(fields, skill) ??
    descriptionFault(fields) ??
    toolsFault(fields) ??
    (fields.get("argument-hint")?.type === "null" ? undefined : optionalString(fields, "argument-hint")) ??
    optionalBoolean(fields, "user-invocable") ??
    optionalBoolean(fields, "disable-model-invocation"),
  // With no such field, it takes the first paragraph that is no heading.
  describe: (fields, body) =>
    fields.get("description") ? fields.text("description") : (/^[^#\s].*(?:\n.+){0,20}/m.exec(body)?.[0] ?? ""),
};

function nameFault(fields: Fields, { folderName = "skill" }: Skill): Fault | undefined {
  if (!fields.get("name")) return NAME.test(folderName) && folderName.length <= 64 ? undefined : missing("name");
  const name = fields.text("name").trim();
  return (
    optionalString(fields, "name") ??
    (name === "" ? missing("name") : undefined) ??
    (NAME.test(name)
      ? undefined
      : badName(name, "must be ASCII letters and digits, with - _ . : or blanks after the first")) ??
    tooLong("name", name.length, 64)
  );
}

/** Nothing is trimmed, so a block's last line break counts, unless the frontmatter ends there. */
function descriptionFault(fields: Fields): Fault | undefined {
  const value = fields.get("description");
  const endsTheYaml = value && isScalar(value) && value.style === "block" && fields.all.at(-1)?.key === "description";
  const text = endsTheYaml ? fields.text("description").replace(/\n$/, "") : fields.text("description");
  return optionalString(fields, "description") ?? tooLong("description", text.length, 1024, "UTF-16 units");
}

function toolsFault(fields: Fields): Fault | undefined {
  const key = "allowed-tools";
  const tools = fields.get(key);
  if (tools?.type !== "list") return optionalString(fields, key);
  const stray = tools.items.find(({ type }) => type !== "string");
  return stray && { ...wrongType(`an item of ${key}`, stray, "a string"), key };
}

function optionalBoolean(fields: Fields, key: string): Fault | undefined {
  const value = fields.get(key);
  return value && value.type !== "boolean" ? wrongType(key, value, "true or false") : undefined;
}
