import type { ReactNode } from "react";
import type { Holdings, Kind, Seat } from "../api";
import {
  Coin,
  Expansion,
  Laurel,
  Loge,
  Medal,
  Playbill,
  Podium,
  Star,
  Ticket,
  Token,
} from "../art";
import { useT } from "../i18n";
import { Whereabouts } from "../plan/Whereabouts";
import { counted } from "./pieces";
import { useSceneHere } from "./scene";
import { About, Thing } from "./Thing";
import { programName, starName, tokensLabel, tokensText } from "./words";

interface Props {
  player: Holdings;
}

interface StatProps {
  name: string;
  count: number;
  /** The figure of the rules that its explanation names. */
  each?: number;
  seat: Seat;
  children: ReactNode;
}

function Stat({ name, count, each = 0, seat, children }: StatProps) {
  const t = useT();
  const label = t(`stat-${name}`, { count });
  const tip = <About title={label}>{t(`stat-${name}.about`, { each })}</About>;
  return (
    <Thing className="table-stat" spot={`${name}-${seat}`} label={label} tip={tip}>
      {children}
      {name !== "loge" && (
        <b key={count} aria-hidden>
          {count}
        </b>
      )}
    </Thing>
  );
}

/** The figures that change all the time. */
export function Purse({ player: { seat, record, coins, medals } }: Props) {
  const { figure } = useSceneHere();
  return (
    <span className="table-purse">
      <Stat name="record" seat={seat} count={record}>
        <Laurel />
      </Stat>
      <Stat name="coins" seat={seat} count={coins}>
        <Coin />
      </Stat>
      <Stat name="medals" seat={seat} count={medals} each={figure("medal_coins")}>
        <Medal />
      </Stat>
    </span>
  );
}

/** What has been built in an arena. */
export function Buildings({ player: { seat, arena, tickets, podiums, loge } }: Props) {
  const { figure } = useSceneHere();
  return (
    <span className="table-buildings">
      {loge && (
        <Stat name="loge" seat={seat} count={1}>
          <Loge />
        </Stat>
      )}
      {podiums > 0 && (
        <Stat name="podiums" seat={seat} count={podiums} each={figure("per_podium")}>
          <Podium />
        </Stat>
      )}
      {tickets > 0 && (
        <Stat name="tickets" seat={seat} count={tickets} each={figure("per_ticket")}>
          <Ticket />
        </Stat>
      )}
      <Stat name="arena" seat={seat} count={arena.length}>
        <Expansion />
      </Stat>
    </span>
  );
}

export function HeldTokens({ player: { seat, tokens, stars } }: Props) {
  const t = useT();
  const { plan, viewer } = useSceneHere();
  return (
    <span className="table-tokens" data-spot={`tokens-${seat}`}>
      {counted(tokens).map(([kind, count]) => {
        const wanted = seat !== viewer && plan.wants(kind) > 0;
        const label = [
          tokensLabel(t, kind, count),
          stars.includes(kind) && t("table-holds-star", { star: starName(t, kind) }),
          wanted && t("plan-adds", { count: plan.gain({ [kind]: count }) }),
        ];
        return (
          <Thing
            key={kind}
            className="table-token"
            spot={`token-${seat}-${kind}`}
            label={label.filter(Boolean).join(", ")}
            tip={<AboutToken kind={kind} />}
          >
            <Token kind={kind} count={count} state={wanted ? "lit" : undefined} />
            {stars.includes(kind) && <Star className="table-star" />}
          </Thing>
        );
      })}
    </span>
  );
}

export function AboutToken({ kind }: { kind: Kind }) {
  const t = useT();
  const { box, position, plan, name, figure } = useSceneHere();
  const holder = position.players.find(({ stars }) => stars.includes(kind));
  const hasStar = box.tokens.some((it) => it.kind === kind && it.star);
  const star = { star: starName(t, kind), each: figure("per_star"), least: figure("star_minimum") };
  const special = t.has(`about-token-${kind}`);
  return (
    <About title={t(`token-${kind}`, { count: 1 })}>
      {special && <p>{t(`about-token-${kind}`)}</p>}
      {hasStar && (
        <p>
          {holder
            ? t("about-star-held", { ...star, name: name(holder.seat) })
            : t("about-star-free", star)}
        </p>
      )}
      {!special && plan.wants(kind) > 0 && (
        <p>{t("plan-wants", { tokens: tokensText(t, { [kind]: plan.wants(kind) }) })}</p>
      )}
      <Whereabouts kind={kind} />
    </About>
  );
}

/** A rival's programs by their numbers. Each shows its playbill as its tip. */
export function ProgramChips({ player: { programs, produced, tokens } }: Props) {
  const t = useT();
  const { box, card } = useSceneHere();
  return (
    <span className="table-chips">
      {programs.map((number) => {
        const program = programName(t, box, number);
        const done = produced.includes(number);
        const label = t(done ? "table-program.produced" : "table-program", { number, program });
        const tip = (
          <div className="table-playbill">
            <Playbill card={card(number)} name={program} has={tokens} />
            {done && t("plan-produced")}
          </div>
        );
        return (
          <Thing
            key={number}
            className="table-chip"
            data-produced={done || undefined}
            label={label}
            tip={tip}
          >
            <span aria-hidden>{number}</span>
          </Thing>
        );
      })}
    </span>
  );
}
