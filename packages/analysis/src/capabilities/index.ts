export type { Capability, CapabilityKind, CapabilityUse } from "./capability.js";
export { capabilitiesOf, capabilityUsesOf, mergeCapabilities } from "./inventory.js";
export { declaredPackages, packagesOf } from "./packages.js";
