import type { FormEvent } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import {
  api,
  call,
  ensureProfile,
  type TableSummary,
  useAction,
  useLoad,
  useProfile,
} from "../api";
import { useT } from "../i18n";
import { GameList, POLL, useMyGames } from "../lobby/GameList";
import { Awaited, Page, Panel } from "../lobby/Page";
import { Button } from "../ui";
import { NameField, useNameDraft } from "./NameField";
import "./online.css";
import "./table.css";

function NewTable() {
  const t = useT();
  const [name, setName] = useNameDraft();
  const [act] = useAction();
  const open = (event: FormEvent) => {
    event.preventDefault();
    act(async () => {
      await ensureProfile(name.trim());
      const { id } = await call(api.POST("/api/rooms", { body: {} }));
      navigate(`/t/${id}`);
    });
  };
  return (
    <Panel title={t("online-host")}>
      <p>{t("online-host.hint")}</p>
      <form className="join" onSubmit={open}>
        <NameField value={name} onChange={setName} />
        <Button type="submit" variant="primary">
          {t("online-host.action")}
        </Button>
      </form>
    </Panel>
  );
}

function Leaderboard() {
  const t = useT();
  const me = useProfile()?.id;
  const standings = useLoad(() => call(api.GET("/api/leaderboard")), []);
  return (
    <Panel title={t("leaders-title")}>
      <Awaited load={standings}>
        {(rows) =>
          rows.length === 0 ? (
            <p className="soft">{t("leaders-empty")}</p>
          ) : (
            <table className="ledger">
              <thead>
                <tr>
                  <th>{t("leaders-place")}</th>
                  <th>{t("leaders-player")}</th>
                  <th>{t("profile-rated-games")}</th>
                  <th>{t("profile-rating")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ id, name, rating, rated_games }, index) => (
                  <tr key={id} aria-current={id === me}>
                    <td>{index + 1}</td>
                    <td>
                      <Link href={`/players/${id}`}>{name}</Link>
                    </td>
                    <td>{rated_games}</td>
                    <td>
                      <b>{rating}</b>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Awaited>
    </Panel>
  );
}

function Shelf(props: { id: string; games: TableSummary[]; onDeleted?(): void }) {
  const t = useT();
  return (
    <section className="shelf">
      <h2>{t(props.id)}</h2>
      {props.games.length > 0 ? (
        <GameList games={props.games} onDeleted={props.onDeleted} />
      ) : (
        <p className="soft">{t(`${props.id}.empty`)}</p>
      )}
    </section>
  );
}

export default function OnlineLobby() {
  const t = useT();
  const mine = useMyGames();
  const lobby = useLoad(() => call(api.GET("/api/lobby")), [], POLL);
  const others = (games: TableSummary[]) =>
    games.filter((game) => !mine.data?.some(({ id }) => id === game.id));
  return (
    <Page title={t("home-online")}>
      <div className="columns online-lobby">
        <div className="column">
          <NewTable />
          {mine.data && <Shelf id="games-mine" games={mine.data} onDeleted={mine.reload} />}
          <Awaited load={lobby}>
            {({ waiting, playing }) => (
              <>
                <Shelf id="online-waiting" games={others(waiting)} />
                <Shelf id="online-playing" games={others(playing)} />
              </>
            )}
          </Awaited>
        </div>
        <Leaderboard />
      </div>
    </Page>
  );
}
