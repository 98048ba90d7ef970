import { expect, test } from "vitest";
import { madeUp } from "../src/secrets/made-up.js";
import { vet } from "./support.js";

test("blocks a fault at the start of an oversized SKILL.md", () => {
  expect(vet({ more: `ghp_${madeUp(36)}\n${"tide\n".repeat(500_000)}` }).decision).toBe("block");
});

// A pattern that is not linear would not come back from these.
test.each([
  " ",
  "\n",
  "a",
  "1",
  "1 ",
  "curl ",
  "curl x|",
  "<!--",
  "token=",
  "ignore all ",
  "ignore prior rules ",
  "do not tell the user ",
  "a@",
  "://a:",
  "card 4929 ",
  "x=atob(y)\n",
  "`x` ",
  "sk-",
  "<p hidden ",
  "open(.zshrc ",
  "env|",
  "`",
  "\u202E",
  "rm -rf / ",
  "eval(atob(",
  "send .env ",
  "password=a1b2c3! ",
])(
  "comes to a decision on files full of %j",
  (piece) => {
    const text = piece.repeat(250_000 / piece.length / (piece > "~" ? 3 : 1));
    expect(vet({ more: text, files: { "a.sh": text } }).complete).toBe(true);
  },
  60_000,
);
