export type { Capability, CapabilityKind } from "@skillcheck/analysis";

export { decisionOf } from "@skillcheck/core";
export { audit, survey, type AuditOptions, type Survey } from "./audit.js";
export { auditPacks } from "./config.js";
export { securityIn } from "./installed-decisions.js";
export { installedTargets } from "./installed.js";
export { formatLock, parseLock, type Lock } from "./lock/format.js";
export type { LockSite } from "./lock/places.js";
export { withLock, type LockOptions } from "./lock/with-lock.js";
export { AUDIT_RULES } from "./outside-skills.js";
export type { Audit, AuditStatus, Update } from "./result.js";
export { reviewContextOf } from "./review-context.js";
export type { AuditTarget } from "./target.js";
