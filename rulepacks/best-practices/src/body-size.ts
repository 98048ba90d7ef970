/** The specification's recommended budget for a body. */
export const TOKEN_BUDGET = 5000;

/** Both limits on a body's size are round figures, and nobody splits a skill for a tenth more. */
export const isWellOver = (size: number, limit: number): boolean => size > limit * 1.1;
