export type { Capability, CapabilityKind } from "@skillcheck/analysis";

export { audit, type AuditOptions } from "./audit.js";
export { auditPacks } from "./config.js";
export { decisionOf } from "./decision.js";
export { AUDIT_RULES } from "./outside-skills.js";
export type { Audit, AuditStatus, Update } from "./result.js";
export { reviewContextOf } from "./review-context.js";
export type { AuditTarget } from "./target.js";
