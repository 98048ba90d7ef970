import { messageOf, SkillcheckError } from "@skillcheck/core";

/** What went wrong with a file, without the call and the absolute path that Node adds. */
export function causeOf(error: unknown): string {
  const message = messageOf(error);
  if (message.startsWith("EISDIR:")) return "it is a folder";
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** Runs `act`, and turns whatever it throws into an error for the user: "Cannot read a.json: permission denied." */
export function tryTo<Result>(action: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw new SkillcheckError(`Cannot ${action}: ${causeOf(error)}.`, { cause: error });
  }
}
