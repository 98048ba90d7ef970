const STARTS_AS_ANSWER = /^(?:\{|```)/;
/** The opening tag may be missing, since some chat templates put it in the prompt. */
const THOUGHTS = /^[^]*<\/think(?:ing)?>\s*/;
const FENCED = /```[a-z]{0,20}([^]*)```/i;

/**
 * The JSON in a model's reply, without the thoughts before it or a code fence around it. JSON inside the thoughts is
 * ignored.
 */
export function jsonIn(reply: string): string {
  const text = reply.trim();
  const answer = STARTS_AS_ANSWER.test(text) ? text : text.replace(THOUGHTS, "");
  return /^(?:\{|<think)/.test(answer) ? answer : (FENCED.exec(answer)?.[1] ?? answer);
}
