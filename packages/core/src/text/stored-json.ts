import * as v from "valibot";
import { messageOf, SkillcheckError } from "../errors.js";

/** A kind of JSON file that users keep, such as a baseline. */
export interface StoredFormat<Data> {
  /** The latest version that can be read. */
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
}

/** Throws an error that names the cause if the text is not in the format. `name` is what the error calls the file. */
export function parseStored<Data>(text: string, { version, schema }: StoredFormat<Data>, name: string): Data {
  const refusal = (cause: string): SkillcheckError => new SkillcheckError(`Cannot read ${name}: ${cause}.`);
  if (text.includes("\0")) throw refusal("it is not UTF-8");
  if (/^<{7} /m.test(text)) throw refusal("it holds a merge conflict");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw refusal(`it is not valid JSON (${messageOf(error)})`);
  }
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  if (path === "version" && Number(issue.input) > version)
    throw refusal(`its version, ${issue.received}, needs a later skillcheck`);
  throw refusal(
    `${path ?? "it"} is ${issue.input === undefined ? "missing" : `${issue.received}, where ${issue.expected} is expected`}`,
  );
}
