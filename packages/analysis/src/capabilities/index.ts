export { CAPABILITY_KINDS, CAPABILITY_LABELS, type Capability, type CapabilityKind } from "./capability.js";
