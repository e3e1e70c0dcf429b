import { useEffect, useState } from "react";
import type { StartedTable } from "../../hosts/live/table";
import { useTempo } from "../../model/pace";

/** Milliseconds for which one picture stands while bots move at the instant pace. */
const GLIMPSE = 600;

/**
 * The table to draw. At the instant pace bots move faster than an eye can follow, so their
 * positions are drawn only now and then. One in which a person is to move is never held back.
 */
export function useGlimpses(table: StartedTable): StartedTable {
  const { room, view } = table;
  const mover = room.seats.find(({ seat }) => seat === view.position.to_move);
  const isRushing = useTempo() === 0 && mover?.kind === "bot" && !room.ended;
  const [held, setHeld] = useState<StartedTable | null>(null);
  if (isRushing !== (held !== null)) setHeld(isRushing ? table : null);

  const drawn = (isRushing && held) || table;
  const isOld = drawn !== table;
  useEffect(() => {
    if (!isOld) return;
    const timer = setTimeout(() => setHeld(null), GLIMPSE);
    return () => clearTimeout(timer);
  }, [isOld]);
  return drawn;
}
