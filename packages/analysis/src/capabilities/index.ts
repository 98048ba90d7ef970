export type { Capability, CapabilityKind, CapabilityUse } from "./capability.js";
export { capabilitiesOf, capabilityUsesOf, mergeCapabilities } from "./inventory.js";
