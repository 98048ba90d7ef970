import type { Fault, FaultCause } from "./faults.js";

/**
 * The strings in a message's data go into the fingerprint of a finding about a whole file. Baselines store fingerprints,
 * so these causes must keep the spelling that they have there.
 */
const IN_FINGERPRINTS: Partial<Record<FaultCause, string>> = {
  "description-angle-bracket": "angle-bracket",
  "description-missing": "missing",
  "field-too-long": "length",
  "field-type": "type",
  "flat-file": "flat",
  "invalid-yaml": "yaml",
  "name-missing": "missing",
  "out-of-reach": "place",
  "too-large": "size",
  "value-truncated": "comment",
};

export type MessageData = Omit<Fault, "cause"> & { readonly cause: string };

/** What a rule passes to `report` for a fault. */
export function messageDataOf(fault: Fault): MessageData {
  return { ...fault, cause: IN_FINGERPRINTS[fault.cause] ?? fault.cause };
}
