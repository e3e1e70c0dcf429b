import type { GameEvent, Tokens } from "../api";
import { added, counted, eventsOf, without } from "../table/pieces";
import { starName, tokensText } from "../table/words";
import type { Note } from "./Ask";
import type { Decision } from "./decision";

/** The tokens that the viewer would get and give in these events, an offer as if accepted. */
function exchanged({ scene: { viewer } }: Decision, events: GameEvent[]): [Tokens, Tokens] {
  for (const event of events) {
    if (event.type === "token_worn") return [{}, { [event.token]: 1 }];
    if (event.type === "token_donated") return [{ [event.token]: 1 }, {}];
    if (event.type === "auction_won" && event.seat === viewer)
      return [event.tokens.reduce<Tokens>((all, kind) => added(all, kind, 1), {}), {}];
    if (event.type === "answered" && event.accepted) {
      const { maker, gives, asks } = event.offer;
      const [got, given] = maker === viewer ? [asks, gives] : [gives, asks];
      return [without(got.tokens, given.tokens), without(given.tokens, got.tokens)];
    }
  }
  return [{}, {}];
}

/** Those of the given tokens that the plan has a place for, spares being given first. */
export function missedByPlan({ scene: { me, plan } }: Decision, given: Tokens): Tokens {
  if (!plan.prospect) return {};
  const used = added(plan.prospect.has, "joker", plan.prospect.jokers);
  return without(given, without(me.tokens, used));
}

/** What a previewed move does to the viewer's stars and plan. */
export function consequences(decision: Decision, events: GameEvent[] = []): Note[] {
  const { t, scene } = decision;
  const notes: Note[] = [];
  for (const { kind, holder, former } of eventsOf([{ events }], "star_moved")) {
    const star = starName(t, kind);
    if (holder === scene.viewer) notes.push({ tone: "good", text: t("result-star-won", { star }) });
    else if (former === scene.viewer)
      notes.push({ tone: "bad", text: t("result-star-lost", { star }) });
    else if (holder)
      notes.push({ text: t("result-star-theirs", { star, name: scene.name(holder) }) });
  }
  const [got, given] = exchanged(decision, events);
  const gain = scene.plan.gain(got);
  if (gain) notes.push({ tone: "good", text: t("plan-adds", { count: gain }) });
  const missed = missedByPlan(decision, given);
  if (counted(missed).length)
    notes.push({ tone: "bad", text: t("plan-loses", { tokens: tokensText(t, missed) }) });
  return notes;
}
