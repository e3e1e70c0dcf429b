import { type FormEvent, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import {
  api,
  at,
  call,
  defaultName,
  ensureProfile,
  type GameRecord,
  loadProfile,
  loadServer,
  type ServerInfo,
  startTable,
  upload,
  useAction,
  useLoad,
} from "../api";
import { Emblem } from "../art";
import { useT } from "../i18n";
import { Button, Field, Segments } from "../ui";
import { LevelSelect, levelStyle, PERSON, rivalName, SEATS, useFavouriteLevel } from "./bots";
import { FileButton } from "./FileButton";
import { Awaited, Page, Panel } from "./Page";
import { RuleOptions, RuleSummary } from "./RuleOptions";

type Components = { file: string; parsed: Record<string, unknown> };

export function SizePicker({ size, onChange }: { size: number; onChange(size: number): void }) {
  const t = useT();
  const options = [3, 4, 5].map((value) => ({ value, label: value }));
  return <Segments label={t("lobby-size")} value={size} options={options} onChange={onChange} />;
}

function ComponentFile(props: { value: Components | null; onChange(to: Components | null): void }) {
  const t = useT();
  const read = async (file: File) => {
    const parsed = await call(api.POST("/api/components", upload(file)));
    props.onChange({ file: file.name, parsed });
  };
  return (
    <Field label={t("custom-components")} hint={t("custom-components.hint")}>
      {props.value ? (
        <Button onClick={() => props.onChange(null)}>
          {t("custom-components.remove", { name: props.value.file })}
        </Button>
      ) : (
        <FileButton accept=".toml" className="button" onFile={read}>
          {t("custom-components.choose")}
        </FileButton>
      )}
    </Field>
  );
}

interface Start {
  server: ServerInfo;
  myName: string;
  record?: GameRecord;
}

function Setup({ server, myName, record }: Start) {
  const t = useT();
  const level = useFavouriteLevel();
  const [act] = useAction();
  const [size, setSize] = useState(record?.players.length ?? 4);
  const [rules, setRules] = useState({ ...server.rules, ...record?.rules });
  const [components, setComponents] = useState<Components | null>(null);
  const [drafts, setDrafts] = useState(() =>
    SEATS.map((seat, index) => ({
      seat,
      name:
        record?.players[index]?.slice(0, server.limits.name) ??
        (index ? rivalName(t, seat) : myName),
      bot: index ? level : PERSON,
    })),
  );
  const seated = drafts.slice(0, size);
  const change = (index: number, changes: { name?: string; bot?: string }) =>
    setDrafts(drafts.map((draft, other) => (other === index ? { ...draft, ...changes } : draft)));

  const start = async () => {
    const seats = seated.map(({ name, bot }) => ({ name, bot: bot === PERSON ? null : bot }));
    const [first] = seats;
    // A player who names themselves here need not do it again for the next game.
    if (!record && !first?.bot && myName === defaultName()) await ensureProfile(first?.name.trim());
    const game = record ? { record } : { rules, components: components?.parsed };
    navigate(`/t/${await startTable({ seats, ...game })}`);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    act(start);
  };

  return (
    <form className="columns" onSubmit={submit}>
      <Panel title={t("lobby-players")}>
        {!record && <SizePicker size={size} onChange={setSize} />}
        <ul className="seat-list">
          {seated.map(({ seat, name, bot }, index) => (
            <li key={seat} data-seat={seat}>
              <Emblem seat={seat} size="2.5rem" />
              <input
                className="input"
                aria-label={t("custom-seat-name", { number: index + 1 })}
                required
                pattern=".*\S.*"
                maxLength={server.limits.name}
                value={name}
                onChange={(event) => change(index, { name: event.target.value })}
              />
              <LevelSelect
                label={t("lobby-seat-player", { number: index + 1 })}
                person={t("custom-person")}
                value={bot}
                onChange={(bot) => change(index, { bot })}
              />
              <small>{bot === PERSON ? t("custom-person.hint") : levelStyle(t, bot)}</small>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title={t("lobby-rules")}>
        {record ? (
          <RuleSummary rules={rules} />
        ) : (
          <>
            <RuleOptions rules={rules} onChange={setRules} />
            <ComponentFile value={components} onChange={setComponents} />
          </>
        )}
      </Panel>
      <div className="start-bar">
        <Button type="submit" variant="primary" size="large">
          {t(record ? "record-play-on" : "lobby-start")}
        </Button>
      </div>
    </form>
  );
}

/** Sets up a game at this screen: a new one, or the game of table `from` played on. */
export default function CustomGame({ from }: { from?: string }) {
  const t = useT();
  const start = useLoad(async (): Promise<Start> => {
    const [server, me, record] = await Promise.all([
      loadServer(),
      loadProfile(),
      from ? call(api.GET("/api/tables/{id}/record", at(from))) : undefined,
    ]);
    return { server, myName: me?.name ?? defaultName(), record };
  }, [from]);
  return (
    <Page title={t(from ? "record-play-on" : "home-custom")}>
      <Awaited load={start}>{(data) => <Setup {...data} />}</Awaited>
    </Page>
  );
}
