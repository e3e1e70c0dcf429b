import { useEffect, useState } from "react";
import type { Frame } from "../api";
import { ProgramArt, Wreath } from "../art";
import { useT } from "../i18n";
import { CrowdList } from "./CrowdList";
import { Name } from "./Name";
import { DWELL, prefersStillness, useTempo } from "./pace";
import type { EventOf } from "./pieces";
import { useSceneHere } from "./scene";
import { programName } from "./words";

/**
 * Whether the show in a frame, if it has one, has been in view for long enough. The frame that the
 * component starts with is old news, unless it is `fresh`.
 */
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

/** A show being put on: its bill, and its crowd as it is counted. */
export function Show({ show }: { show: EventOf<"show_produced"> }) {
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
