import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { ensureProfile, startTable, useAction } from "../api";
import { Emblem, Laurel, Scroll, Spectators } from "../art";
import { Cover } from "../art/Cover";
import { useT } from "../i18n";
import { Button, useTitle } from "../ui";
import {
  favouriteLevel,
  LevelSelect,
  levelStyle,
  rivalName,
  SEATS,
  useFavouriteLevel,
} from "./bots";
import { GameList, isShared, useMyGames } from "./GameList";
import { OpenRecord } from "./OpenRecord";
import { Corner, Footer } from "./Page";
import "./home.css";

const QUICK_RIVALS = SEATS.slice(1, 4);

function QuickGame({ children }: { children: ReactNode }) {
  const t = useT();
  const level = useFavouriteLevel();
  const [act] = useAction();
  const start = async () => {
    // The table's code comes while the server deals. If that fails, the route tries again.
    import("../online/TablePage").catch(() => {});
    const { name } = await ensureProfile();
    const rivals = QUICK_RIVALS.map((seat) => ({ name: rivalName(t, seat), bot: level }));
    navigate(`/t/${await startTable({ seats: [{ name }, ...rivals] })}`);
  };
  const select = (
    <LevelSelect label={t("home-quick.level")} value={level} onChange={favouriteLevel.set} />
  );
  return (
    <div className="home-quick">
      <div className="home-starts">
        <Button variant="gold" size="large" onClick={() => act(start)}>
          {t("home-quick")}
        </Button>
        {children}
      </div>
      <p>{t.rich("home-quick.rivals", { level: select })}</p>
      <small>{levelStyle(t, level)}</small>
    </div>
  );
}

function Plaque({ id, children }: { id: string; children: ReactNode }) {
  const t = useT();
  return (
    <>
      {children}
      <b>{t(id)}</b>
      <small>{t(`${id}.hint`)}</small>
    </>
  );
}

/** The first screen: the lid of the box. */
export function Home() {
  const t = useT();
  const games = useMyGames();
  const next = games.data?.[0];
  useTitle(
    games.data?.some((game) => game.my_turn && isShared(game)) ? t("turn-title") : undefined,
  );
  return (
    <div className="page home">
      <header className="home-corner">
        <Corner />
      </header>
      <main>
        <div className="home-lid">
          <div className="home-cover">
            <Cover />
          </div>
          <hgroup>
            <p>{t("home-designers")}</p>
            <h1>{t("ui-name")}</h1>
            <p className="home-tagline">{t("home-tagline")}</p>
          </hgroup>
          <div className="home-menu">
            <QuickGame>
              {next && (
                <Link href={`/t/${next.id}`} className="button" data-size="large">
                  {t("home-continue")}
                </Link>
              )}
            </QuickGame>
            <div className="home-plaques">
              <Link href="/learn" className="plaque">
                <Plaque id="home-learn">
                  <Laurel />
                </Plaque>
              </Link>
              <Link href="/new" className="plaque">
                <Plaque id="home-custom">
                  <Emblem seat="A" />
                </Plaque>
              </Link>
              <Link href="/online" className="plaque">
                <Plaque id="home-online">
                  <Spectators />
                </Plaque>
              </Link>
              <OpenRecord className="plaque">
                <Plaque id="home-record">
                  <Scroll />
                </Plaque>
              </OpenRecord>
            </div>
          </div>
        </div>
        {games.data && next && (
          <section className="page-main">
            <h2 className="ruled">{t("games-mine")}</h2>
            <GameList games={games.data} onDeleted={games.reload} />
          </section>
        )}
      </main>
      <Footer />
    </div>
  );
}
