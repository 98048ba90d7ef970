const QUIET_FOR_MS = 400;
const REDRAW_EVERY_MS = 100;
const CLEAR_LINE = "\r\u001B[K";

/** Counts the skills on one line of a terminal's stderr, once a run has proved long. */
export function progressOn(
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write">,
  now: () => number = Date.now,
  doing = "Checking skill",
): (done: number, total: number) => void {
  let nextDraw = now() + QUIET_FOR_MS;
  let isDrawn = false;
  return (done, total) => {
    if (!stream.isTTY || process.env["TERM"] === "dumb") return;
    if (done === total) {
      if (isDrawn) stream.write(CLEAR_LINE);
    } else if (now() >= nextDraw) {
      stream.write(`${CLEAR_LINE}${doing} ${done} of ${total}`);
      nextDraw = now() + REDRAW_EVERY_MS;
      isDrawn = true;
    }
  };
}
