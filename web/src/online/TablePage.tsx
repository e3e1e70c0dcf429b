import { lazy, useEffect } from "react";
import { Redirect } from "wouter";
import { api, at, ensureProfile, isStarted, type LiveTable, report, useTable } from "../api";
import { useT } from "../i18n";
import { guide } from "../learn";
import { Loading, NotFound } from "../lobby/Page";
import { Dialog } from "../ui";
import { useTurnAlerts } from "./alerts";
import { useChatToasts } from "./hearing";
import { JoinForm } from "./Join";
import { Notices } from "./Notices";
import { dropSecretFromLink, useSecretInLink } from "./secret";
import "./table.css";
import { GameScreen } from "../table";

const WaitingRoom = lazy(() => import("./WaitingRoom"));

/** `/t/ID#key=KEY` seats this browser at a table that a program made. */
function useSeatKey({ id, change, reconnect }: LiveTable): void {
  const key = useSecretInLink("key");
  useEffect(() => {
    if (!key) return;
    const claim = async () => {
      await ensureProfile();
      await change(api.POST("/api/tables/{id}/claim", { ...at(id), body: { key } }));
      dropSecretFromLink();
      reconnect();
    };
    claim().catch(report);
  }, [key, id, change, reconnect]);
}

/** A table at any stage: filling its seats, in play, or over. */
export default function TablePage({ id }: { id: string }) {
  const t = useT();
  const table = useTable(id);
  const { room } = table;
  const invited = useSecretInLink("invite");
  useSeatKey(table);
  useTurnAlerts(table);
  useChatToasts(table);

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
        <Dialog title={t("room-under-way")} size="small" onClose={dropSecretFromLink}>
          <p>{t("room-under-way.hint")}</p>
          <JoinForm table={table} watchOnly />
        </Dialog>
      )}
      <Notices table={table} />
    </>
  );
}
