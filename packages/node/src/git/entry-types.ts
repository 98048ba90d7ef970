/** A `program` is a file with the executable bit. */
export type EntryType = "file" | "program" | "link" | "submodule";

/** By the mode that Git stores for an entry. */
export const ENTRY_TYPES: Readonly<Record<string, EntryType>> = {
  "100644": "file",
  "100755": "program",
  "120000": "link",
  "160000": "submodule",
};
