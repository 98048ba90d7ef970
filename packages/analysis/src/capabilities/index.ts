export {
  CAPABILITY_KINDS,
  CAPABILITY_LABELS,
  type Capability,
  type CapabilityKind,
  type CapabilityUse,
} from "./capability.js";
export { capabilitiesOf, capabilityUsesOf, mergeCapabilities } from "./inventory.js";
