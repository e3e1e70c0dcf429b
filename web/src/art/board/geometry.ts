export const SQUARES = 36;

export interface Point {
  x: number;
  y: number;
}

/** A point of the road, and the direction of travel there in radians. */
export interface Place extends Point {
  angle: number;
}

/** The board laid out in CSS pixels. Square 0 is at the top, in the middle. */
export interface Geometry {
  width: number;
  height: number;
  /** The distance between two squares. */
  pitch: number;
  /** The width of an arena across the road. */
  band: number;
  /** The centre of a square. Fractions lie between squares; `outward` steps off the road. */
  square(n: number, outward?: number): Place;
  /** The centre of an arena whose squares are given clockwise. */
  arena(squares: number[]): Point;
  /** The free rectangle inside the ring. */
  middle: Point & { width: number; height: number };
}

/** Fits the ring, a rectangle with round corners, into a box of any proportion. */
export function layOut(width: number, height: number): Geometry {
  const band = Math.min((width + height) * 0.066, Math.min(width, height) * 0.21);
  const inset = band * 0.66;
  const radius = band * 1.15;
  const across = width - 2 * (inset + radius);
  const down = height - 2 * (inset + radius);
  const bend = (Math.PI / 2) * radius;
  const length = 2 * (across + down) + 4 * bend;
  const pitch = length / SQUARES;

  function square(n: number, outward = 0): Place {
    let left = (((n * pitch + across / 2) % length) + length) % length;
    let [x, y, angle] = [inset + radius, inset, 0];
    for (const side of [across, down, across, down]) {
      const straight = Math.min(left, side);
      const turn = Math.min(left - straight, bend) / radius;
      x += Math.cos(angle) * straight + radius * (Math.sin(angle + turn) - Math.sin(angle));
      y += Math.sin(angle) * straight - radius * (Math.cos(angle + turn) - Math.cos(angle));
      angle += turn;
      left -= straight + turn * radius;
    }
    return { x: x + Math.sin(angle) * outward, y: y - Math.cos(angle) * outward, angle };
  }

  // The middle keeps clear of the ring's inner corners at the cost of its longer side.
  const edge = inset + band * 0.62;
  const x = edge + (width >= height ? band * 0.14 : 0);
  const y = edge + (width >= height ? 0 : band * 0.14);
  return {
    width,
    height,
    pitch,
    band,
    square,
    arena: (squares) => square((squares[0] ?? 0) + (squares.length - 1) / 2),
    middle: { x, y, width: width - 2 * x, height: height - 2 * y },
  };
}

/** The value nearest to `from` that is the same square as `to`: the short way round the ring. */
export function unwrap(from: number, to: number): number {
  return to + Math.round((from - to) / SQUARES) * SQUARES;
}

const FINENESS = 4;

/** The outline at `radius` round the stretch of road from `start` to `end`, clockwise. */
export function around(g: Geometry, start: number, end: number, radius: number): Point[] {
  const steps = Math.max(1, Math.round(((end - start) * g.pitch) / FINENESS));
  const turns = Math.max(2, Math.round((Math.PI * radius) / FINENESS));
  const points: Point[] = [];
  for (const [from, to, side] of [
    [start, end, 1],
    [end, start, -1],
  ] as const) {
    for (let step = 0; step < steps; step++) {
      points.push(g.square(from + ((to - from) * step) / steps, side * radius));
    }
    const { x, y, angle } = g.square(to);
    for (let turn = 0; turn < turns; turn++) {
      const toward = angle + Math.PI * (turn / turns - side / 2);
      points.push({ x: x + Math.cos(toward) * radius, y: y + Math.sin(toward) * radius });
    }
  }
  return points;
}

/** Even steps of about `gap` along a closed outline, whose own points crowd on the inside of bends. */
export function paced(outline: Point[], gap: number): Point[] {
  const edges = outline.map((to, n) => {
    const from = outline.at(n - 1) ?? to;
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  const total = edges.reduce((sum, { length }) => sum + length, 0);
  const step = total / Math.max(1, Math.round(total / gap));
  const points: Point[] = [];
  let ahead = step / 2;
  for (const { from, to, length } of edges) {
    for (; ahead < length; ahead += step) {
      const share = ahead / length;
      points.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    ahead -= length;
  }
  return points;
}

const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const polygon = (points: Point[]) => `M${points.map(pair).join("L")}z`;

/** One short upright stroke at each point: with round caps, a person, an arch or a dot. */
export const strokes = (points: Point[], length: number) =>
  points.map((point) => `M${pair(point)}v${length.toFixed(1)}`).join("");
