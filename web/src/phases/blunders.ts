import type { Choice } from "../api";
import { investmentsFor } from "../plan/plan";
import { programName } from "../table/words";
import { consequences } from "./consequences";
import { allowed, type Decision } from "./decision";

/** Why a move is a plain blunder. Empty if it is not. */
export async function blunders(
  decision: Decision,
  choice: Choice,
  move: string,
): Promise<string[]> {
  const { t, scene } = decision;
  switch (choice.action) {
    case "pass": {
      const reason = idleness(decision);
      return reason ? [reason] : [];
    }
    case "buy": {
      const prospect = scene.prospects.find(({ program }) => program === choice.program);
      if (!prospect || investmentsFor(prospect) <= prospect.investments_left) return [];
      const program = programName(t, scene.box, prospect.program);
      return [t("warning-arena", { program, count: prospect.squares_short })];
    }
    case "offer":
    case "counter":
    case "accept": {
      const { events } = await decision.preview(move);
      return consequences(decision, events).flatMap(({ tone, text }) =>
        tone === "bad" ? [text] : [],
      );
    }
    default:
      return [];
  }
}

function idleness({ t, scene, all }: Decision): string | undefined {
  const { position, box, prospects, viewer } = scene;
  const lastRound = position.round === box.rounds;
  const mine = prospects.filter(({ owner }) => owner === viewer);
  const canShow = mine.some(({ crowd, squares_short }) => crowd && !squares_short);
  if (canShow && allowed(all("roll", "produce")).length)
    return lastRound ? t("warning-last-show") : t("warning-no-show");
  if (lastRound && position.step === "offer" && mine.length && !canShow)
    return t("warning-nothing-to-show");
}
