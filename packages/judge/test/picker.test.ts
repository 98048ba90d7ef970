import { describe, expect, test } from "vitest";
import { createPicker } from "../src/index.js";
import { provider } from "./provider.js";

const env = { ANTHROPIC_API_KEY: "made-up-key" };
const entriesOf = (...names: string[]) => names.map((name) => ({ name, path: name, text: `- ${name}: Pick me."}` }));

describe.each(["anthropic:claude-sonnet-4-5", "openai:local"])("%s", (model) => {
  test("gives each run's pick, and takes only a listed name or none", async () => {
    const picks = ["tides", "none", null, "moon"];
    const { url, requests } = await provider((_, index) => ({ text: JSON.stringify({ skill: picks[index] }) }));
    const pick = createPicker({ model, url, env, concurrency: 1 });
    expect(await pick(entriesOf("tides", "knots"), ["Ebb?", "Bread?"], 2)).toEqual([
      [{ skill: "tides" }, { skill: null }],
      [{ skill: null }, { failure: 'the model picked "moon", which is not listed' }],
    ]);
    const { system, user, body } = requests[0];
    expect(JSON.parse(user)).toEqual({ skills: ['- tides: Pick me."}', '- knots: Pick me."}'], request: "Ebb?" });
    expect(system).not.toMatch(/Pick me|Ebb/);
    const { schema } = body.response_format?.json_schema ?? body.output_config.format;
    expect(schema).toMatchObject({ required: ["skill"], properties: { skill: { enum: ["tides", "knots", "none"] } } });
  });
});

test("a skill may be called none", async () => {
  const { url } = await provider((_, index) => ({ text: JSON.stringify({ skill: index ? "(no skill)" : "none" }) }));
  const pick = createPicker({ model: "openai:local", url, env, concurrency: 1 });
  expect(await pick(entriesOf("none"), ["a"], 2)).toEqual([[{ skill: "none" }, { skill: null }]]);
});

test("a listing that the server cannot take is not sent for every request", async () => {
  const { url, requests } = await provider((_, index) => ({
    status: 400,
    message: `${900 + index} tokens are too many`,
  }));
  const choices = await createPicker({ model: "openai:local", url, env, concurrency: 1 })(
    entriesOf("a"),
    ["a", "b"],
    3,
  );
  expect([requests.length, choices.flat().filter((choice) => "failure" in choice).length]).toEqual([3, 6]);
});

test("nothing is sent where no skill is listed", async () => {
  const { url, requests } = await provider();
  expect(await createPicker({ model: "openai:local", url, env })([], ["a"], 1)).toEqual([[{ skill: null }]]);
  expect(requests).toEqual([]);
});
