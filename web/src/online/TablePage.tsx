import { lazy, useState } from "react";
import { Redirect } from "wouter";
import { isStarted, useTable } from "../api";
import { useT } from "../i18n";
import { guide } from "../learn";
import { Loading, NotFound } from "../lobby/Page";
import { Dialog } from "../ui";
import { useTurnAlerts } from "./alerts";
import { JoinForm, secretInLink } from "./Join";
import { Notices } from "./Notices";
import "./table.css";
import { GameScreen } from "../table";

const WaitingRoom = lazy(() => import("./WaitingRoom"));

/** A table at any stage: filling its seats, in play, or over. */
export default function TablePage({ id }: { id: string }) {
  const t = useT();
  const table = useTable(id);
  const { room } = table;
  const [invited, setInvited] = useState(() => secretInLink("invite") !== null);
  useTurnAlerts(table);

  if (table.connection === "gone") return <NotFound>{t("room-gone")}</NotFound>;
  if (room?.status === "replay") return <Redirect to={`/replay/${id}`} replace />;
  return (
    <>
      {room?.status === "waiting" ? (
        <WaitingRoom table={{ ...table, room }} />
      ) : isStarted(table) ? (
        <GameScreen table={table} guide={guide} />
      ) : (
        <Loading />
      )}
      {invited && isStarted(table) && !table.room.you.may_chat && (
        <Dialog title={t("room-under-way")} size="small" onClose={() => setInvited(false)}>
          <p>{t("room-under-way.hint")}</p>
          <JoinForm table={table} watchOnly />
        </Dialog>
      )}
      <Notices table={table} />
    </>
  );
}
