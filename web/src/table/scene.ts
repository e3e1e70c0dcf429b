import { createContext, use, useEffect, useMemo } from "react";
import {
  api,
  type Box,
  call,
  type Frame,
  type Holdings,
  type Position,
  type ProgramCard,
  type Prospect,
  type Seat,
  useLoad,
} from "../api";
import { type Plan, usePlan } from "../plan/plan";
import { seatIndex } from "./pieces";

export interface Moment {
  id: string;
  box: Box;
  /** By seat. */
  names: string[];
  position: Position;
  /** The log up to `position`. */
  frames: Frame[];
  /** Whose hand lies at the bottom of the table. */
  viewer: Seat;
  /** Whether the viewer is being asked for a decision at this screen. */
  deciding?: boolean;
}

/** One moment of a game, seen from one seat: all that drawing the table takes. */
export interface Scene extends Moment {
  me: Holdings;
  /** The viewer's, for every program. Empty until they have loaded. */
  prospects: Prospect[];
  plan: Plan;
  name(seat: Seat): string;
  holdings(seat: Seat): Holdings;
  card(number: number): ProgramCard;
  /** A figure that the rules name, such as `ticket_cost`. */
  figure(name: string): number;
}

const NO_PROSPECTS: Prospect[] = [];
const RETRY = 3000;

export function useScene(moment: Moment): Scene {
  const { id, box, names, position, frames, viewer, deciding } = moment;
  const prospects = useProspects(moment);
  const plan = usePlan(id, position.players[seatIndex(viewer)] as Holdings, prospects);
  return useMemo(() => {
    const holdings = (seat: Seat) => position.players[seatIndex(seat)] as Holdings;
    return {
      ...{ id, box, names, position, frames, viewer, deciding, prospects, plan, holdings },
      me: holdings(viewer),
      name: (seat) => names[seatIndex(seat)] ?? seat,
      card: (number) => box.programs[number - 1] as ProgramCard,
      figure: (name) => box.figures[name] ?? 0,
    };
  }, [id, box, names, position, frames, viewer, deciding, prospects, plan]);
}

function useProspects({ id, position, frames, viewer }: Moment): Prospect[] {
  // Most moves are bids and passes, which change nobody's prospects.
  const grounds = JSON.stringify([
    { ...position.players[seatIndex(viewer)], coins: 0, medals: 0 },
    position.nobles,
    position.supply.programs,
    position.round,
    position.phase === "investing" && [position.turn, position.may_invest],
  ]);
  const params = { path: { id, seat: viewer }, query: { at: frames.length } };
  const { data, error, reload } = useLoad(async () => {
    const all = await call(api.GET("/api/tables/{id}/prospects/{seat}", { params }));
    return { viewer, all };
  }, [id, grounds]);
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(reload, RETRY);
    return () => clearTimeout(timer);
  }, [error, reload]);
  return data?.viewer === viewer ? data.all : NO_PROSPECTS;
}

export const SceneContext = createContext<Scene | null>(null);

/** The scene of the table that the calling component is part of. */
export function useSceneHere(): Scene {
  return use(SceneContext) as Scene;
}
