import { type ComponentType, createContext, use, useEffect, useState } from "react";
import type { Action, Choice, Goods, Kind, Noble, Preview, Seat, Tokens, Walk } from "../api";
import type { Translate } from "../i18n";
import type { Scene } from "../table/scene";
import type { Targets } from "../table/Thing";

/** What the player has picked so far, on the way to a move. */
export interface Draft {
  /** The line of the chosen investment. */
  investment?: string;
  market?: number;
  bid?: number;
  trade?: { partner: Seat; gives: Goods; asks: Goods };
  noble?: Noble;
  /** The first of two nobles' walks. */
  walk?: Walk;
  nudging?: boolean;
  program?: number;
  layout?: Tokens;
  medals?: number;
  token?: Kind;
}

/** The question that the viewer is being asked, and the means to answer it. */
export interface Decision {
  t: Translate;
  scene: Scene;
  /** Whether several people play at this screen. */
  shared: boolean;
  draft: Draft;
  edit(changes: Draft): void;
  /** The choices of these kinds, refused ones too. */
  all(...actions: Action[]): Choice[];
  /** Why a choice is not allowed, if it is not. */
  whyNot(choice: { refusal?: Choice["refusal"] | null } | undefined): string | undefined;
  /** Makes the move, after a warning if it is a blunder. `move` finishes an open-ended choice. */
  play(choice: Choice, move?: string): void;
  preview(move: string): Promise<Preview>;
}

/** How one step of the game is decided: in the bar, and by pointing at the table. */
export interface Phase {
  View: ComponentType;
  targets?(decision: Decision): Targets;
}

export const DecisionContext = createContext<Decision | null>(null);

export function useDecision(): Decision {
  return use(DecisionContext) as Decision;
}

export function allowed(choices: Choice[]): Choice[] {
  return choices.filter((choice) => !choice.refusal);
}

/** What the engine says that a move would do. The last answer stays until the next has come. */
export function usePreview(move: string | undefined): Preview | undefined {
  const { preview } = useDecision();
  const [answer, setAnswer] = useState<Preview>();
  useEffect(() => {
    if (!move) return;
    const wanted = new AbortController();
    preview(move).then((it) => wanted.signal.aborted || setAnswer(it));
    return () => wanted.abort();
  }, [move, preview]);
  return move ? answer : undefined;
}
