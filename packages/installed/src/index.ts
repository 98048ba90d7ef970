export { installationOf, type Copy, type Installation } from "./installation.js";
export { listOf } from "./list.js";
export { homeFoldersOf, type Machine } from "./machine.js";
export { shownListingOf, type ShowOptions } from "./shown-listing.js";
