export { isEnglish } from "./language.js";
export { findOptionsWithoutDefault } from "./options.js";
export { findPlaceholders } from "./placeholders.js";
export { placeTest } from "./places.js";
export { proseFor } from "./prose.js";
export { isQuoted } from "./quotation.js";
export { findInconsistentTerms, spellingsOf, type Spelling } from "./terms.js";
export { findTrigger, isHandInvoked } from "./trigger.js";
export { findVagueWording } from "./vague-wording.js";
