/** Something that the user can mend, such as a bad config or a missing path. Front ends show only its message. */
export class SkillcheckError extends Error {
  override readonly name = "SkillcheckError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
