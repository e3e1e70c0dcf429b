import { type ReactNode, use, useEffect, useState } from "react";
import type { Auction, Frame, Offer, Seat } from "../api";
import { Bag, Coin, Die, Emblem, Medal, Podium, ProgramArt, Ticket, Wreath } from "../art";
import { useT } from "../i18n";
import { GalleryContext } from "../plan/opening";
import { Glyph } from "../ui";
import { CrowdList } from "./CrowdList";
import { Goods } from "./Goods";
import { Name } from "./Name";
import { DWELL, prefersStillness, useTempo } from "./pace";
import { counted, type EventOf, eventsOf } from "./pieces";
import { useSceneHere } from "./scene";
import { sentence } from "./sentences";
import { About, Group, Thing } from "./Thing";
import { programName } from "./words";

/** The space below the markets, where whatever is going on takes place. */
export function Stage() {
  const t = useT();
  const scene = useSceneHere();
  const { position, frames } = scene;
  const last = frames.slice(-1);
  const [show] = eventsOf(last, "show_produced");
  const [podium] = eventsOf(last, "podium_awarded");
  const [bought] = eventsOf(last, "program_bought");
  const [answer] = eventsOf(last, "answered");
  const applauded = useApplause(last[0]);
  const act = (name: string, content: ReactNode) => (
    <div key={name} className="table-stage" data-act={name}>
      {content}
    </div>
  );

  if (show && !applauded) return act("show", <Show key={frames.length} show={show} />);
  if (podium)
    return act(
      "podium",
      <>
        <Podium />
        <p>{sentence(t, scene, podium)}</p>
      </>,
    );
  if (bought)
    return act(
      "bought",
      <>
        <span className="table-poster">
          <ProgramArt number={bought.program} />
        </span>
        <p>{sentence(t, scene, bought)}</p>
      </>,
    );
  if (position.phase === "auction") return act("auction", <Bidders auction={position.auction} />);
  if (position.offer) return act("offer", <Deal offer={position.offer} />);
  if (answer) return act("offer", <Deal offer={answer.offer} accepted={answer.accepted} />);
  if (position.step === "move" || position.step === "show") return act("dice", <Dice />);
  return act("supply", <Supply />);
}

/** Whether the show in a frame, if it has one, has been in view for long enough. */
export function useApplause(frame: Frame | undefined, fresh = false): boolean {
  const tempo = useTempo();
  const [over, setOver] = useState(fresh ? undefined : frame);
  const showing = frame?.events.some(({ type }) => type === "show_produced");
  // A show that the ceremony does not follow at once stays a little longer.
  const hurried = frame?.events.some(({ type }) => type === "phase_began" || type === "game_over");
  useEffect(() => {
    if (!showing) return;
    const timer = setTimeout(() => setOver(frame), DWELL.show_produced * tempo * (hurried ? 1 : 2));
    return () => clearTimeout(timer);
  }, [frame, showing, hurried, tempo]);
  return !showing || !tempo || over === frame;
}

function Show({ show }: { show: EventOf<"show_produced"> }) {
  const t = useT();
  const { box, name } = useSceneHere();
  return (
    <>
      <span className="table-poster">
        <ProgramArt number={show.program} />
      </span>
      <div className="table-bill">
        <p>
          <Name seat={show.seat}>{name(show.seat)}</Name> ·{" "}
          <cite>{programName(t, box, show.program)}</cite>
        </p>
        <CrowdList crowd={show.crowd} />
      </div>
      <div className="table-tally">
        <Wreath>
          <Count to={show.crowd.total} />
        </Wreath>
        {show.new_record && <b>{t("table-new-record")}</b>}
      </div>
    </>
  );
}

function Count({ to }: { to: number }) {
  const duration = prefersStillness() ? 0 : DWELL.show_produced / 2;
  const tempo = useTempo();
  const [share, setShare] = useState(duration ? 0 : 1);
  useEffect(() => {
    if (!duration) return;
    const start = performance.now();
    const timer = setInterval(() => {
      const next = Math.min(1, (performance.now() - start) / (duration * tempo));
      setShare(next);
      if (next === 1) clearInterval(timer);
    }, 50);
    return () => clearInterval(timer);
  }, [duration, tempo]);
  return <b className="table-count">{Math.round(to * share)}</b>;
}

/** Who leads the auction, who is still in it, and why the others are not. */
function Bidders({ auction }: { auction: Auction | null }) {
  const t = useT();
  const { position, name } = useSceneHere();
  const standing = (seat: Seat) => {
    if (position.barred.includes(seat)) return "barred";
    if (seat === auction?.leader) return "leads";
    return !auction || auction.bidders.includes(seat) ? "in" : "out";
  };
  return (
    <ul className="table-bidders">
      {position.players.map(({ seat, coins }) => (
        <li
          key={seat}
          data-seat={seat}
          data-standing={standing(seat)}
          data-active={position.to_move === seat || undefined}
        >
          <Emblem seat={seat} />
          <b>{name(seat)}</b>
          <span>
            {t(`bidder-${standing(seat)}`, { bid: auction?.bid ?? 0, coins })}
            {["in", "leads"].includes(standing(seat)) && <Coin />}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Deal({
  offer: { maker, partner, gives, asks },
  accepted,
}: {
  offer: Offer;
  accepted?: boolean;
}) {
  const t = useT();
  const { viewer, name } = useSceneHere();
  const side = (seat: Seat, goods: Offer["gives"], to: Seat) => (
    <div className="table-side-of-deal">
      <p>{t.rich("table-gives", { name: <Name seat={seat}>{name(seat)}</Name> })}</p>
      <Goods goods={goods} incoming={to === viewer} />
    </div>
  );
  return (
    <>
      {side(maker, gives, partner)}
      <span
        className="table-exchange"
        aria-hidden="true"
        data-tone={accepted === undefined ? undefined : accepted ? "good" : "bad"}
      >
        {accepted === undefined ? "⇄" : <Glyph name={accepted ? "check" : "close"} />}
      </span>
      {side(partner, asks, maker)}
    </>
  );
}

export function Dice() {
  const t = useT();
  const { frames } = useSceneHere();
  const rolled = frames.findLast(({ events }) => events[0]?.type === "dice_rolled");
  return eventsOf(rolled ? [rolled] : [], "dice_rolled")[0]?.faces.map((face, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two dice can show the same face
    <Die key={index} face={face} rolling label={t("table-die", { face })} />
  ));
}

function Supply() {
  const t = useT();
  const { supply, bag } = useSceneHere().position;
  const openGallery = use(GalleryContext);
  const sum = (tokens: typeof bag.green) =>
    counted(tokens).reduce((all, [, count]) => all + count, 0);
  const green = sum(bag.green);
  const piles = [
    ["bag", green + sum(bag.orange), <Bag key="" />],
    ["medals", supply.medals, <Medal key="" />],
    ["tickets", supply.tickets, <Ticket key="" />],
  ] as const;
  return (
    <Group className="table-supply" label={t("supply-title")}>
      <Thing className="table-shelf" tip={t("supply-programs.about")} onClick={openGallery}>
        <span>
          {supply.programs.slice(-3).map((number) => (
            <span key={number} className="table-poster">
              <ProgramArt number={number} />
            </span>
          ))}
        </span>
        <b>{t("supply-programs", { count: supply.programs.length })}</b>
      </Thing>
      {piles.map(([pile, count, picture]) => {
        const label = t(`supply-${pile}`, { count });
        return (
          <Thing
            key={pile}
            label={label}
            tip={<About title={label}>{t(`supply-${pile}.about`, { green })}</About>}
          >
            {picture}
            <b aria-hidden>{count}</b>
          </Thing>
        );
      })}
    </Group>
  );
}
