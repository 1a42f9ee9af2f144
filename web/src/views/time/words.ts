// What the views of data say about follow-up.
import { type FollowUpFacts, horizonsToOffer, type RowCounts, timeNamed } from "aucalc";
import { people, say, strong } from "../../figure/format.ts";
import type { Action, Sentence } from "../../figure/types.ts";

/** Any result of a view of data. */
export type Followed = Pick<RowCounts, "time"> & { followUp?: FollowUpFacts | undefined };

/** "5 years" or, with no unit, "futime 5". */
export function horizonNamed({ followUp, time }: Followed): string {
  const named = timeNamed(followUp!.horizon, time!.unit);
  return time!.unit ? named : `${time!.column} ${named}`;
}

/** " within 5 years", or nothing without follow-up. */
export const within = (result: Followed): string =>
  result.followUp ? ` ${result.time!.unit ? "within" : "by"} ${horizonNamed(result)}` : "";

/** Opens an answer: "For the event within 5 years, ". */
export const forEventWithin = (result: Followed): string => (result.followUp ? `For the event${within(result)}, ` : "");

/** Ends an answer that rests on few people. */
export function fewRemaining(result: Followed): Sentence {
  const { fewRemain, followed } = result.followUp ?? {};
  if (!fewRemain) return [];
  return say` ${strong(`Only ${people(followed)} ${followed === 1 ? "is" : "are"} still followed`)} at ${horizonNamed(result)}, so this is unreliable.`;
}

export function earlierHorizon({ followUp, time }: Followed): Action[] {
  if (!followUp?.fewRemain || followUp.advised === undefined) return [];
  const [horizon] = horizonsToOffer(followUp, time!.unit);
  return [{ label: `Use a horizon of ${timeNamed(horizon!, time!.unit)}`, set: { horizon: String(horizon) } }];
}
