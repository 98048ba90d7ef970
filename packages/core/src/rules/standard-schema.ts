import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as v from "valibot";
import { SkillcheckError } from "../errors.js";

/** Options hold valibot schemas, whose issues say enough to suggest the key or value that was meant. Others are wrapped. */
export function asValibot<T>(schema: StandardSchemaV1<unknown, T>): v.GenericSchema<unknown, T> {
  // A config is not type-checked when it is loaded, so this may be anything.
  const standard = (schema as Partial<typeof schema> | undefined)?.["~standard"];
  if (!standard) {
    throw new SkillcheckError("option.custom needs a Standard Schema first, such as one of zod, valibot or ArkType.");
  }
  if (standard.vendor === "valibot" && "async" in schema && schema.async === false) {
    return schema as v.GenericSchema<unknown, T>;
  }
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const result = standard.validate(dataset.value);
      if (result instanceof Promise) {
        result.catch(() => undefined);
        addIssue({ message: "Its schema is asynchronous or threw an error, so the value cannot be checked." });
        return NEVER;
      }
      if (!result.issues) return result.value;
      addIssue({ message: sentenceOf(result.issues[0]) });
      return NEVER;
    }),
  );
}

function sentenceOf({ message, path = [] }: StandardSchemaV1.Issue = { message: "The value is refused" }): string {
  const keys = Array.from(path, (segment) => String(typeof segment === "object" ? segment.key : segment));
  return `${keys.length > 0 ? `At ${keys.join(".")}: ` : ""}${message.replace(/\.$/, "")}.`;
}
