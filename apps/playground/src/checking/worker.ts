import { messageOf } from "@skillcheck/core";
import { HOSTS } from "@skillcheck/pack-portability";
import { catalog } from "@skillcheck/recommended/catalog";
import type { Source } from "../files/source.js";
import { perform } from "./jobs.js";
import type { Reply, Request } from "./messages.js";

const reply = (message: Reply): void => postMessage(message);
let source: Source | undefined;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  source = data.source ?? source;
  if (!source) return;
  perform({ ...data, source }, () => reply({ type: "progress" })).then(reply, (error: unknown) =>
    reply({ type: "failed", message: messageOf(error) }),
  );
});

// Without a config the policy pack says nothing, and a tick beside it would claim a check.
const packs = catalog.packs
  .filter(({ name }) => name !== "policy")
  .map(({ name, summary = "" }) => ({
    name,
    summary,
    isDefault: catalog.defaults.includes(name),
  }));
reply({ type: "ready", offer: { packs, hosts: HOSTS } });
