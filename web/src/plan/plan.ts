import { useMemo } from "react";
import type { Holdings, Kind, Prospect, Tokens } from "../api";
import { stored, useStore } from "../settings";
import { counted } from "../table/pieces";

const pins = stored<Record<string, number>>("plans", {});
const PINS_KEPT = 100;

export interface Plan {
  /** The pinned program, or else the highest that the player owns . */
  prospect: Prospect | undefined;
  pinned: boolean;
  pin(program: number | null): void;
  /** How many more tokens of a kind the plan can use. A joker fills any gap. */
  wants(kind: Kind): number;
  /** How many of these tokens would fill a gap in the plan. */
  gain(tokens: Tokens): number;
}

export function usePlan(table: string, player: Holdings, prospects: Prospect[]): Plan {
  const key = `${table}/${player.seat}`;
  const pinned = useStore(pins)[key];

  const program = pinned ?? player.programs.at(-1);

  return useMemo(() => {
    const prospect = prospects.find((it) => it.program === program);
    const gaps = gapsIn(prospect);
    const wants = (kind: Kind) => (kind === "joker" ? gaps : (prospect?.lacks[kind] ?? 0));
    return {
      prospect,
      pinned: pinned !== undefined,
      wants,
      gain: (tokens) =>
        counted(tokens).reduce((sum, [kind, count]) => sum + Math.min(count, wants(kind)), 0),
      pin(next) {
        const others = Object.entries(pins.get()).filter(([other]) => other !== key);
        const kept = Object.fromEntries(others.slice(-PINS_KEPT));
        pins.set(next === null ? kept : { ...kept, [key]: next });
      },
    };
  }, [key, pinned, program, prospects]);
}

/** The places in a program that neither a token nor a joker fills. */
export function gapsIn(prospect: Prospect | undefined): number {
  if (!prospect) return 0;
  return counted(prospect.lacks).reduce((sum, [, count]) => sum + count, 0) - prospect.jokers;
}

/** The investments that stand between a player and putting a program on. */
export function investmentsFor(prospect: Prospect): number {
  return prospect.squares_short + (prospect.on_sale ? 1 : 0);
}
