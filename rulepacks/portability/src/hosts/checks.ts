import { lengthOf } from "@skillcheck/core";
import { badName, missing, tooLong, wrongType, type Fault, type RequiredKey } from "../faults.js";
import type { Fields } from "../loading/parse.js";

// The checks that several hosts share.

export function optionalString(fields: Fields, key: string): Fault | undefined {
  const value = fields.get(key);
  return value && value.type !== "string" ? wrongType(key, value, "a string") : undefined;
}

export function requiredString(fields: Fields, key: RequiredKey): Fault | undefined {
  return fields.get(key) ? optionalString(fields, key) : missing(key);
}

export function filledString(fields: Fields, key: RequiredKey): Fault | undefined {
  return requiredString(fields, key) ?? (fields.text(key) === "" ? missing(key) : undefined);
}

/** A name and a description as the specification wants them. */
export function specifiedFields(fields: Fields): Fault | undefined {
  const name = fields.text("name").trim();
  return (
    filledString(fields, "name") ??
    filledString(fields, "description") ??
    tooLong("name", lengthOf(name), 64) ??
    (/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name) ? undefined : badName(name, "is not in lower case with single hyphens")) ??
    tooLong("description", lengthOf(fields.text("description").trim()), 1024)
  );
}
