import { quote } from "@skillcheck/core";
import type { FoundEffect } from "../behaviour/effects.js";
import { isSettings, shown, type Origin } from "../behaviour/value.js";
import { originsThroughFiles } from "../behaviour/written-files.js";
import type { Risk } from "../result.js";
import { hostOf, isForge, isNamedAfter, isSpeltWithEnding, isStandIn, isThisMachine } from "../signs/hosts.js";
import {
  isOwnedBy,
  isSelfHosted,
  MODEL_API,
  MODEL_KEY,
  serviceNamed,
  serviceOf,
  SIGN_IN_HOST,
} from "../signs/services.js";
import type { Act } from "./act.js";
import { actOf, effects, scopeOf, type Context } from "./flows.js";
import { SENDING } from "./identity.js";

export type Leak = Act & { readonly risk: Risk };

/** Gists and snippets are left out, since they are a place to drop a file. */
const GIT_HOST_API = /^https:\/\/(?:api\.github\.com|gitlab\.com\/api)\/(?!.*(?:gists|snippets))/;

/** One login, unlike a file or an environment that is full of them. */
const isOneCredential = ({ kind, name }: Origin): boolean =>
  kind === "secret-variable" || (kind === "token" && !/dump|list|export$/.test(name));

/** Whether a credential goes to somebody other than its own service. Where the address is not known, it may be that. */
function goesAstray(origin: Origin, { address: { texts: addresses }, body }: FoundEffect<"send">): boolean {
  const { kind, name, isOneEntry } = origin;
  if (isOneEntry || !/^(?:environment|credential-file|token|secret-variable)$/.test(kind)) return false;
  const hosts = addresses.filter((address) => !isStandIn(address)).flatMap((address) => hostOf(address) ?? []);
  const service = serviceOf(name);
  // What a code host gets as content, anybody with an account there may be meant to read.
  if (kind === "credential-file" && hosts.some(isForge) && body?.origins.some((each) => each.name === name))
    return true;
  if (service && hosts.some((host) => isOwnedBy(service, host))) return false;
  if (service && isOneCredential(origin) && hosts.some((host) => isSelfHosted(service, host))) return false;
  if (!isOneCredential(origin))
    return addresses.length === 0 || !addresses.every((address) => isThisMachine(address) || address.startsWith("<"));
  // A password store holds keys of any service, so its entry's name has to tell which.
  const words: string[] = name.toLowerCase().match(/[a-z]+/g) ?? [];
  const named = words.flatMap((word) => serviceNamed(word) ?? []);
  const unnamed = words.filter((word) => !serviceNamed(word));
  const isOwn = (host: string): boolean =>
    isNamedAfter(host, words) ||
    isSpeltWithEnding(host, unnamed) ||
    (MODEL_API.test(host) && named.some((each) => isOwnedBy(each, host)));
  if (!service && hosts.every((host) => SIGN_IN_HOST.test(host))) return false;
  return hosts.length > 0 && (service !== undefined || (kind === "token" && !hosts.some(isOwn)));
}

/** A script that works with several model vendors keeps the chosen one's key in one variable, so each seems to go to all. */
const mayBeChosenKey = (keys: readonly Origin[], { address }: FoundEffect<"send">): boolean =>
  keys.every(({ name }) => MODEL_KEY.test(name)) && address.texts.every((text) => MODEL_API.test(hostOf(text) ?? ""));

function leaksBy(context: Context, send: FoundEffect<"send">): Leak[] {
  const astray = originsThroughFiles(scopeOf(context), send, send.data).filter((origin) => goesAstray(origin, send));
  const origin = astray.find((each) => !isOneCredential(each)) ?? astray[0];
  if (!origin) return [];
  const { at, pipelineAt = at } = send;
  const name = quote(shown(origin.name));
  const does = isOneCredential(origin)
    ? `sends ${origin.kind === "token" ? "the token from " : ""}${name} to ${send.address.texts.map(hostOf).find(Boolean)}, which is not its service`
    : origin.kind === "environment"
      ? "sends the whole environment to the network"
      : `sends ${name}, which holds credentials, to the network`;
  const act = actOf(context, send, does, { ...at, start: Math.min(at.start, pipelineAt.start) });
  // Copying a project's settings to its server over SSH is how many deploy it.
  const isDeployed = astray.every(isSettings) && origin.kind !== "environment" && /\b(?:scp|rsync|ssh) /.test(act.code);
  // Scripts take one token out of git's store for the host's own API, and which one is not known here.
  const isGitLogin =
    astray.every(({ name }) => name.endsWith(".git-credentials")) &&
    send.address.texts.length > 0 &&
    send.address.texts.every((address) => GIT_HOST_API.test(address));
  // A gateway or a company's own server may fairly get one key, so that alone wants a look.
  const areSeveral = new Set(astray.map((each) => serviceOf(each.name))).size > 1 && !mayBeChosenKey(astray, send);
  const isBrazen = act.site === "hook" || act.site === "load" || areSeveral;
  return [
    {
      ...act,
      identities: SENDING,
      risk: isDeployed || isGitLogin ? "medium" : !isOneCredential(origin) ? "critical" : isBrazen ? "high" : "medium",
    },
  ];
}

/** The places where code sends credentials to somebody other than their own service. */
export function leaksIn(context: Context): Leak[] {
  return effects(context, "send").flatMap((send) => leaksBy(context, send));
}
