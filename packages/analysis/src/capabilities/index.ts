export { CAPABILITY_KINDS, type Capability, type CapabilityKind, type CapabilityUse } from "./capability.js";
export { capabilitiesOf, capabilityUsesOf, mergeCapabilities } from "./inventory.js";
export { declaredPackages, packagesOf } from "./packages.js";
