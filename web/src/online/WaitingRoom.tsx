import { useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { api, at, call, type LiveTable, type Room, type SeatView, useAction } from "../api";
import { Emblem } from "../art";
import { useT } from "../i18n";
import {
  LevelSelect,
  levelName,
  levelStyle,
  PERSON,
  rivalName,
  useFavouriteLevel,
} from "../lobby/bots";
import { SizePicker } from "../lobby/CustomGame";
import { Page, Panel } from "../lobby/Page";
import { RuleOptions, RuleSummary } from "../lobby/RuleOptions";
import { Button, Confirm } from "../ui";
import { Chat, removePerson } from "./Chat";
import { useDraft } from "./draft";
import { Invitation } from "./Invitation";
import { JoinForm } from "./Join";
import { atSeat, nameOf } from "./room";
import { Presence } from "./SeatStatus";
import { useSecretInLink } from "./secret";
import { TableOptions, TermsSummary } from "./TableOptions";
import "./online.css";

type Table = LiveTable & { room: Room };

function SeatRow({ table, view, number }: { table: Table; view: SeatView; number: number }) {
  const t = useT();
  const [removing, setRemoving] = useState(false);
  const { you, host } = table.room;
  const { seat, kind, bot, profile } = view;
  const name = nameOf(t, view);
  const mine = you.seats.includes(seat);
  const fill = (level: string) =>
    table.change(
      api.PUT("/api/tables/{id}/seats/{seat}", {
        ...atSeat(table.id, seat),
        body: level === PERSON ? { bot: null } : { bot: level, name: rivalName(t, seat) },
      }),
    );
  return (
    <li data-seat={seat} data-open={kind === "open"}>
      <Emblem seat={seat} size="2.5rem" />
      <span className="seat-name">
        <b>{name}</b>
        {kind === "person" && <Presence connected={view.connected} />}
        {profile && profile === host && <span className="badge">{t("room-host")}</span>}
        {mine && <span className="badge">{t("room-you")}</span>}
      </span>
      {you.host && kind !== "person" && (
        <LevelSelect
          label={t("lobby-seat-player", { number })}
          person={t("room-for-a-friend")}
          value={bot ?? PERSON}
          onChange={fill}
        />
      )}
      {!you.host && bot && <span>{t("lobby-bot", { level: levelName(t, bot) })}</span>}
      {you.host && profile && !mine && (
        <Button
          variant="danger"
          aria-label={t("room-remove", { name })}
          onClick={() => setRemoving(true)}
        >
          {t("room-remove.action")}
        </Button>
      )}
      {bot && <small>{levelStyle(t, bot)}</small>}
      {removing && profile && (
        <Confirm
          title={t("room-remove", { name })}
          action={t("room-remove.action")}
          onConfirm={() => removePerson(table, profile)}
          onClose={() => setRemoving(false)}
        >
          {t("room-remove.hint")}
        </Confirm>
      )}
    </li>
  );
}

function HostBar({ table, stored }: { table: Table; stored(): Promise<unknown> }) {
  const t = useT();
  const [act] = useAction();
  const [closing, setClosing] = useState(false);
  const bot = useFavouriteLevel();
  const open = table.room.seats.filter(({ kind }) => kind === "open").length;
  const start = async () => {
    await stored();
    await table.change(api.POST("/api/tables/{id}/start", { ...at(table.id), body: { bot } }));
  };
  const close = async () => {
    await call(api.DELETE("/api/tables/{id}", at(table.id)));
    navigate("/online");
  };
  return (
    <>
      {open > 0 && <p>{t("room-bots-fill", { count: open, level: levelName(t, bot) })}</p>}
      <Button onClick={() => setClosing(true)}>{t("room-close")}</Button>
      <Button variant="primary" size="large" onClick={() => act(start)}>
        {t("lobby-start")}
      </Button>
      {closing && (
        <Confirm
          title={t("room-close")}
          action={t("room-close")}
          onConfirm={() => act(close)}
          onClose={() => setClosing(false)}
        >
          {t("room-close.hint")}
        </Confirm>
      )}
    </>
  );
}

function Doorstep({ table }: { table: Table }) {
  const t = useT();
  const { seats, you } = table.room;
  const invite = useSecretInLink("invite");
  const full = seats.every(({ kind }) => kind !== "open");
  const welcome = you.may_join || you.may_chat || table.room.public || invite;
  if (full && you.may_chat) return null;
  return (
    <Panel title={t("room-join")}>
      <p>{t(welcome ? (full ? "room-join.full" : "room-join.hint") : "error-not_invited")}</p>
      {welcome && <JoinForm table={table} watchOnly={full} />}
    </Panel>
  );
}

/** A table before its start: who has come, how to invite more, and on what terms. */
export default function WaitingRoom({ table }: { table: Table }) {
  const t = useT();
  const { id, room } = table;
  const { you } = room;
  const { rules, clock, rated, seats } = room;
  const {
    value: shown,
    change,
    stored,
  } = useDraft({ size: seats.length, rules, clock, rated, public: room.public }, (body) =>
    table.change(api.PATCH("/api/tables/{id}/room", { ...at(id), body })),
  );
  const seated = you.seats.length > 0;
  const leave = async () =>
    (await table.change(api.POST("/api/tables/{id}/leave", at(id)))) && navigate("/online");
  const invitation = you.invitation && (
    <Panel title={t("invite-title")}>
      <Invitation id={id} link={you.invitation} />
    </Panel>
  );

  return (
    <Page title={t("room-title")}>
      <div className="columns">
        <div className="column">
          {!seated && <Doorstep table={table} />}
          {you.host && invitation}
          <Panel title={t("lobby-players")}>
            {you.host && <SizePicker size={shown.size} onChange={(size) => change({ size })} />}
            <ul className="seat-list">
              {room.seats.map((view, index) => (
                <SeatRow key={view.seat} table={table} view={view} number={index + 1} />
              ))}
            </ul>
          </Panel>
          {seated && !you.host && invitation}
        </div>
        <div className="column">
          {you.may_chat && (
            <Panel title={t("chat-title")}>
              <div className="room-chat">
                <Chat table={table} />
              </div>
            </Panel>
          )}
          <Panel title={t("room-terms")}>
            {you.host ? (
              <TableOptions terms={shown} onChange={change} />
            ) : (
              <TermsSummary terms={room} />
            )}
          </Panel>
          <Panel title={t("lobby-rules")}>
            {you.host ? (
              <RuleOptions rules={shown.rules} onChange={(rules) => change({ rules })} />
            ) : (
              <RuleSummary rules={room.rules} />
            )}
          </Panel>
        </div>
        {seated && (
          <div className="start-bar">
            {you.host ? (
              <HostBar table={table} stored={stored} />
            ) : (
              <>
                <p>{t("room-awaiting-host")}</p>
                <Button onClick={leave}>{t("room-leave")}</Button>
              </>
            )}
          </div>
        )}
      </div>
    </Page>
  );
}
