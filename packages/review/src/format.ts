// Users store review files, so every version that was ever written must stay readable.

export const REVIEW_FORMAT = "skillcheck-review";
export const REVIEW_VERSION = 1;
