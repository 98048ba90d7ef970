export { CAPABILITY_KINDS, CAPABILITY_LABELS, type Capability, type CapabilityKind } from "@skillcheck/analysis";

export type { Audit, AuditStatus, Update } from "./result.js";
