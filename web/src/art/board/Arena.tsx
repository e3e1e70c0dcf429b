import { type CSSProperties, memo, useRef } from "react";
import type { Seat } from "../../api";
import { range, scatter } from "../paint";
import { Emblem, Loge, Podium, Ticket } from "../pieces";
import { At } from "./At";
import { around, type Geometry, type Point, polygon, strokes, unwrap } from "./geometry";
import { useGlide } from "./useGlide";

interface ArenaProps {
  g: Geometry;
  seat: Seat;
  first: number;
  squares: number;
  tickets: number;
  podiums: number;
  loge: boolean;
  /** How full the stands are, from 0 to 1. */
  crowd: number;
  active: boolean;
  name?: string;
}

const TUNICS = ["#b92b3a", "#fffaf0", "#2f6fc4", "#e9a91f", "#4f8a36", "#7b3294"];
const TIERS = [0.8, 0.69, 0.58];

/** The index of the point that lies farthest up (-1) or down (1), and least to the side. */
function extreme(points: Point[], centre: Point, direction: number): number {
  const scores = points.map(({ x, y }) => y * direction - Math.abs(x - centre.x) * 0.5);
  return scores.indexOf(Math.max(...scores));
}

export const Arena = memo(function Arena(props: ArenaProps) {
  const { g, seat, squares, tickets, podiums, loge, active, name } = props;
  const origin = useRef(props.first).current;
  const first = useGlide(unwrap(origin, props.first), 600);
  const last = useGlide(unwrap(origin, props.first) + squares - 1, 600);
  const crowd = useGlide(props.crowd, 1400);

  const radius = g.band / 2;
  const wall = radius * 0.42;
  // The round ends stay within the arena's own squares, so that neighbours can touch.
  const reach = Math.max(0.54 - radius / g.pitch, -0.45);
  const ring = (share: number, gap = 4) =>
    around(g, first - reach, last + reach, radius * share, gap);
  const outline = polygon(ring(1));
  const lower = (by: number) => `translate(0 ${by})`;

  const person = Math.max(2.2, radius * 0.085);
  const seated = TIERS.flatMap((share) => ring(share, person * 1.4))
    .map((place, n) => ({ ...place, tunic: TUNICS[Math.floor(scatter(n + 500) * TUNICS.length)] }))
    .filter((_, n) => scatter(n) < crowd);
  // Clockwise, the stretch that runs to the left is the one whose wall faces us.
  const arches = ring(1, radius * 0.24).filter(
    ({ x }, n, all) =>
      (all.at(n - 1)?.x ?? x) - (all[(n + 1) % all.length]?.x ?? x) > radius * 0.24,
  );
  const centre = g.square((first + last) / 2);
  const rim = ring(0.94, radius * 0.1);
  const top = extreme(rim, centre, -1);
  const gate = rim[extreme(rim, centre, 1)] ?? centre;
  const fixtures = [
    ...(loge ? [Loge] : []),
    ...range(podiums).map(() => Podium),
    ...range(tickets).map(() => Ticket),
  ].map((Fixture, n) => {
    const along = Math.ceil(n / 2) * (n % 2 ? 4 : -4);
    return { n, Fixture, point: rim.at((top + along) % rim.length) ?? centre };
  });

  return (
    <div
      className="art-arena"
      data-seat={seat}
      data-active={active || undefined}
      style={{ "--piece": `${radius * 0.46}px`, marginTop: -wall * 0.4 } as CSSProperties}
      aria-hidden="true"
    >
      <svg className="art-layer" viewBox={`0 0 ${g.width} ${g.height}`} aria-hidden="true">
        <path
          d={outline}
          transform={lower(wall * 0.5)}
          className="art-halo"
          strokeWidth={wall * 1.35}
        />
        <path
          d={outline}
          transform={`translate(${wall * 0.35} ${wall * 1.3})`}
          className="art-cast"
        />
        <path d={outline} transform={lower(wall)} className="art-wall" />
        <path d={outline} transform={lower(wall * 0.5)} className="art-wall-upper" />
        <path
          d={strokes(arches, wall * 0.32)}
          transform={lower(wall * 0.4)}
          className="art-arches"
          strokeWidth={radius * 0.12}
        />
        <path d={outline} className="art-rim" />
        {[0.87, 0.75, 0.63].map((share, tier) => (
          <path key={share} d={polygon(ring(share))} className="art-tier" data-tier={tier} />
        ))}
        <path d={polygon(ring(0.52))} className="art-barrier" />
        <path d={polygon(ring(0.47))} transform={lower(radius * 0.04)} className="art-sand" />
        {range(squares - 1).map((n) => (
          <path
            key={n}
            d={polygon([-0.42, 0.42].map((side) => g.square(props.first + n + 0.5, radius * side)))}
            transform={lower(radius * 0.04)}
            className="art-furrow"
          />
        ))}
        <g strokeLinecap="round" strokeWidth={person}>
          {TUNICS.map((tunic) => (
            <path
              key={tunic}
              stroke={tunic}
              d={strokes(
                seated.filter((spectator) => spectator.tunic === tunic),
                person * 0.3,
              )}
            />
          ))}
          <path
            d={strokes(seated, 0)}
            transform={lower(-person * 0.6)}
            stroke="#7a4a2a"
            strokeWidth={person * 0.7}
          />
        </g>
      </svg>
      {fixtures.map(({ n, Fixture, point }) => (
        <At key={n} point={point}>
          <Fixture className="art-fixture" size={Fixture === Loge ? radius * 0.58 : undefined} />
        </At>
      ))}
      <At point={{ x: gate.x, y: gate.y + wall * 0.62 }}>
        <span className="art-nameplate">
          <Emblem seat={seat} size={Math.max(17, radius * 0.48)} />
          {name && radius >= 36 && <span>{name}</span>}
        </span>
      </At>
    </div>
  );
});
