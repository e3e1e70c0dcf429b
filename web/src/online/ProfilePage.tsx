import { useState } from "react";
import {
  api,
  call,
  loadProfile,
  type Profile,
  profile,
  type TableSummary,
  useAction,
  useLoad,
  useProfile,
} from "../api";
import { useT } from "../i18n";
import { GameList } from "../lobby/GameList";
import { Awaited, Page, Panel } from "../lobby/Page";
import { Button, toast } from "../ui";
import { Muted, MyData, NameForm, SecretLink } from "./Account";
import { Career, useCareer } from "./Career";
import { renewPush } from "./push";
import { dropSecretFromLink, useSecretInLink } from "./secret";
import "./table.css";

function History() {
  const t = useT();
  const [act] = useAction();
  const fetch = (before?: number) =>
    call(api.GET("/api/profile/history", { params: { query: { before } } }));
  const newest = useLoad(fetch, []);
  const [older, setOlder] = useState<TableSummary[]>([]);
  const total = useProfile()?.games ?? 0;
  const games = [...(newest.data ?? []), ...older];
  const more = async () => setOlder([...older, ...(await fetch(games.at(-1)?.updated))]);
  return (
    <section className="shelf">
      <h2 className="ruled">{t("profile-history")}</h2>
      <Awaited load={newest}>
        {() =>
          games.length > 0 ? (
            <GameList games={games} />
          ) : (
            <p className="soft">{t("profile-history.empty")}</p>
          )
        }
      </Awaited>
      {games.length > 0 && games.length < total && (
        <Button onClick={() => act(more)}>{t("profile-history.more")}</Button>
      )}
    </section>
  );
}

function Mine({ me }: { me: Profile }) {
  const career = useCareer(me.id);
  return (
    <>
      <div className="columns">
        <div className="column">
          <NameForm />
          <Awaited load={career}>{(player) => <Career player={player} />}</Awaited>
        </div>
        <div className="column">
          <SecretLink />
          <Muted me={me} />
          <MyData />
        </div>
      </div>
      <History />
    </>
  );
}

/** A link alone never signs anybody in: it could be a stranger's, and cost them their own profile. */
function SignIn({ secret, me }: { secret: string; me: Profile | null }) {
  const t = useT();
  const [act] = useAction();
  const signIn = async () => {
    const mine = await call(api.POST("/api/profile/sign-in", { body: { key: secret } }));
    profile.set(mine);
    dropSecretFromLink();
    toast(t("secret-signed-in", { name: mine.name }));
    await renewPush();
  };
  return (
    <Panel title={t("secret-sign-in")}>
      <p>{t("secret-sign-in.hint")}</p>
      {me && <p className="caution">{t("secret-sign-in.replaces", { name: me.name })}</p>}
      <div className="button-row">
        <Button variant="primary" onClick={() => act(signIn)}>
          {t("secret-sign-in.action")}
        </Button>
        <Button onClick={dropSecretFromLink}>{t("ui-cancel")}</Button>
      </div>
    </Panel>
  );
}

export default function ProfilePage() {
  const t = useT();
  const loaded = useLoad(loadProfile, []);
  const me = useProfile() ?? null;
  const secret = useSecretInLink("key");
  return (
    <Page title={t("profile-title")}>
      <Awaited load={loaded}>
        {() => {
          if (me && !secret) return <Mine key={me.id} me={me} />;
          return (
            <div className="narrow">
              {secret ? <SignIn secret={secret} me={me} /> : <NameForm />}
            </div>
          );
        }}
      </Awaited>
    </Page>
  );
}
