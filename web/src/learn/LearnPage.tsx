import { useEffect, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api, at, call, ensureProfile, hasCode, loadServer, startTable, useLoad } from "../api";
import { getT, useT } from "../i18n";
import { Awaited, Loading, Page } from "../lobby/Page";
import { Button } from "../ui";
import { DEAL, SEED } from "./deal";
import { advance, progress } from "./progress";

/** The round of this browser's guided game, if it has one that can go on. */
async function roundUnderWay(id: string | undefined): Promise<number | null> {
  if (!id) return null;
  try {
    const [room, { position }] = await Promise.all([
      call(api.GET("/api/tables/{id}/room", at(id))),
      call(api.GET("/api/tables/{id}", at(id))),
    ]);
    return room.status === "playing" && room.you.seats.length ? position.round : null;
  } catch (error) {
    if (hasCode(error, "not_found")) return null;
    throw error;
  }
}

async function start(): Promise<string> {
  const t = getT();
  const [{ name }, { bots }] = await Promise.all([ensureProfile(), loadServer()]);
  const bot = bots.find((level) => level !== "random") ?? "random";
  const seats = [{ name }, { name: t("rules-name-B"), bot }, { name: t("rules-name-C"), bot }];
  const players = seats.map((seat) => seat.name);
  const record = { format: "colosseum-record" as const, version: 1, players, moves: DEAL };
  const id = await startTable({ seats, record, seed: SEED });
  progress.set({ id });
  return id;
}

function Starting() {
  const table = useLoad(start, []);
  useEffect(() => {
    if (table.data) navigate(`/t/${table.data}`, { replace: true });
  }, [table.data]);
  return <Awaited load={table}>{() => <Loading />}</Awaited>;
}

/** Starts the guided game at once, or offers to go on with the one that was left. */
export default function LearnPage() {
  const t = useT();
  const [{ id }] = useState(progress.get);
  const [afresh, setAfresh] = useState(false);
  const left = useLoad(() => roundUnderWay(id), [id]);
  return (
    <Page title={t("guide-page")}>
      <Awaited load={left}>
        {(round) =>
          round === null || afresh ? (
            <Starting />
          ) : (
            <div className="page-message">
              <p>{t("guide-under-way", { round })}</p>
              <Link
                href={`/t/${id}`}
                className="button"
                data-variant="primary"
                data-size="large"
                onClick={() => advance({ skipped: false })}
              >
                {t("guide-continue")}
              </Link>
              <Button onClick={() => setAfresh(true)}>{t("guide-restart")}</Button>
            </div>
          )
        }
      </Awaited>
    </Page>
  );
}
