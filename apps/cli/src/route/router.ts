import type { Discovery, Mask, RouteResult } from "@skillcheck/core";
import { route, routeByModel, type Query } from "@skillcheck/route";
import { judgeOptionsOf, type JudgeFlags } from "../judge.js";
import { progressOn } from "../run/progress.js";

interface RouterFlags extends JudgeFlags {
  readonly judge: string | undefined;
  readonly host: string | undefined;
  readonly budget: number | undefined;
  readonly runs: number | undefined;
}

type Router = (discovery: Discovery, queries: readonly Query[]) => RouteResult | Promise<RouteResult>;

/** What picks a skill for each request: the words, or else the judge. A wrong setting throws here. */
export async function routerOf(flags: RouterFlags, mask: Mask): Promise<Router> {
  const { judge: model, host = "claude-code", budget, runs } = flags;
  if (model === undefined) return route;
  const [{ createPicker }, { shownListingOf }] = await Promise.all([
    import("@skillcheck/judge"),
    import("@skillcheck/installed"),
  ]);
  const onProgress = progressOn(process.stderr, Date.now, "Asking the judge, call");
  const pick = createPicker({ ...judgeOptionsOf(model, flags), onProgress });
  return (discovery, queries) =>
    routeByModel(discovery, queries, { model, pick, runs, listing: shownListingOf(discovery, host, { budget, mask }) });
}
