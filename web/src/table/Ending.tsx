import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { StartedTable } from "../api";
import { Confetti } from "../art";
import { useT } from "../i18n";
import { Rematch } from "../online";
import { Button, Dialog } from "../ui";
import { Results } from "./Results";
import { useApplause } from "./Show";
import { useSceneHere } from "./scene";

export function recordLink(id: string): string {
  return `/api/tables/${id}/record?download=true`;
}

interface Props {
  table: StartedTable;
  review?: ReactNode;
  /** Whether the game ended while this page was watching. */
  fresh: boolean;
}

/** The results open by themselves once the last show has been seen, and again from the bar. */
export function Ending({ table, review, fresh }: Props) {
  const t = useT();
  const scene = useSceneHere();
  const applauded = useApplause(scene.frames.at(-1), fresh);
  const [wanted, setWanted] = useState<boolean | null>(null);
  const won = scene.position.winners.some((seat) => table.room.you.seats.includes(seat));
  const actions = (
    <>
      <Link className="button" href="/">
        {t("menu-home")}
      </Link>
      <a className="button" href={recordLink(table.id)} download>
        {t("menu-download")}
      </a>
      <Link className="button" href={`/replay/${table.id}`}>
        {t("menu-replay")}
      </Link>
      <Rematch table={table} />
    </>
  );
  return (
    <>
      <Button variant="primary" data-spot="results" onClick={() => setWanted(true)}>
        {t("results-open")}
      </Button>
      {(wanted ?? applauded) && (
        <Dialog
          title={
            won && table.room.you.seats.length === 1 ? t("results-title.won") : t("results-title")
          }
          size="large"
          className="results-dialog"
          actions={actions}
          onClose={() => setWanted(false)}
        >
          <Results scene={scene} review={review} />
          <Confetti />
        </Dialog>
      )}
    </>
  );
}
