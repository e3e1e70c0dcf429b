import { Link } from "wouter";
import { api, at, call, type PublicProfile, useLoad } from "../api";
import { ProgramArt } from "../art";
import { useT } from "../i18n";
import { Awaited, Page, Panel } from "../lobby/Page";
import "./online.css";

export function useCareer(id: string) {
  return useLoad(() => call(api.GET("/api/profiles/{id}", at(id))), [id]);
}

/** A player's rating, tally and best shows. */
export function Career({ player }: { player: PublicProfile }) {
  const t = useT();
  const figures = [
    [t("profile-rating"), player.rating ?? "–"],
    [t("profile-rated-games"), player.rated_games],
    [t("profile-games"), player.games],
    [t("profile-wins"), player.wins],
  ];
  return (
    <>
      <Panel title={t("profile-career")}>
        <dl className="figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p className="soft">{t("profile-career.hint")}</p>
      </Panel>
      <Panel title={t("profile-best-shows")}>
        {player.best_shows.length === 0 && <p className="soft">{t("profile-best-shows.empty")}</p>}
        <ol className="best-shows">
          {player.best_shows.map(({ crowd, program, at, table }) => (
            <li key={`${at} ${crowd}`}>
              <span className="best-show-art">
                <ProgramArt number={program} />
              </span>
              <span>
                <b>{t(`program-${program}`)}</b>
                <small className="soft">
                  {new Date(at * 1000).toLocaleDateString(t.language, { dateStyle: "medium" })}
                </small>
              </span>
              {table ? (
                <Link href={`/replay/${table}`}>{t("profile-crowd", { count: crowd })}</Link>
              ) : (
                <span>{t("profile-crowd", { count: crowd })}</span>
              )}
            </li>
          ))}
        </ol>
      </Panel>
    </>
  );
}

/** Somebody's profile as everybody sees it. */
export default function PlayerPage({ id }: { id: string }) {
  const t = useT();
  const career = useCareer(id);
  return (
    <Page title={career.data?.name ?? t("profile-title")}>
      <Awaited load={career}>
        {(player) => (
          <div className="columns">
            <Career player={player} />
          </div>
        )}
      </Awaited>
    </Page>
  );
}
