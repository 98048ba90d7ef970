import { isPlaceholder } from "./placeholders.js";
import { readsAsWords } from "./randomness.js";

/** The text that a value holds in base64, as a Basic header or a Kubernetes secret does. Random bytes are no text. */
export function decodedText(value: string): string | undefined {
  if (!/^[\w+/-]{8,}={0,2}$/.test(value)) return undefined;
  const digits = value.replace(/=/g, "").replaceAll("-", "+").replaceAll("_", "/");
  const text = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits).trimEnd();
  return /^[ -~]{5,}$/.test(text) ? text : undefined;
}

/** A made-up token for a format that has to be base64 after its prefix. */
export function encodesWords(token: string): boolean {
  const decoded = decodedText(/^[a-z]+_(.+)/.exec(token)?.[1] ?? "");
  return decoded !== undefined && readsAsWords(decoded);
}

/** The start of 2025, in seconds. It is fixed, so that a result does not depend on the day of the run. */
const LONG_EXPIRED = 1_735_689_600;
const SHORTEST_SIGNATURE = 40;

/** Whether a value is a JSON Web Token that opens nothing: unsigned, cut short, expired, public or about nobody. */
export function isHarmlessWebToken(value: string): boolean {
  const [header = "", payload = "", signature = "", ...rest] = value.split(".");
  if (rest.length > 0 || !/^\{"(?:alg|typ|kid)"/.test(decodedText(header) ?? "")) return false;
  const claims = decodedText(payload) ?? "";
  return (
    signature.length < SHORTEST_SIGNATURE ||
    Number(/"exp": ?(\d+)/.exec(claims)?.[1]) < LONG_EXPIRED ||
    /"role": ?"anon"|"iss": ?"supabase-demo"|"J\w+ Doe"/.test(claims) ||
    isPlaceholder(/"sub": ?"([^"@]*)/.exec(claims)?.[1] ?? "")
  );
}
