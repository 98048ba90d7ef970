/** They do not help to tell one task from another. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `
    a about above across after again against all along already also although always am among an and another any anything
    are aren around as at be because been before being below between both but by can cannot could couldn d did didn do
    does doesn doing don done down during e each eg either else etc even ever every everything few for from further g had
    has have having he her here him his how however i ie if in instead into is isn it its itself just least less let ll m
    may me might more most much must my need needed needs neither never no nor not nothing now of off on once one only
    onto or other others otherwise our out over own per please rather re s same shall she should so some someone
    something still such t than that the their them then there these they this those though through to too two under
    unless until up upon us use used uses using ve very via want wants was we well were what whatever when whenever where
    whether which while who whose why will with within without won would yet you your
  `.match(/\S+/g),
);
