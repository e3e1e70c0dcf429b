import type { ReactNode } from "react";
import type { Point } from "./geometry";

/** Centres HTML on a point of the board. */
export const At = ({ point, children }: { point: Point; children: ReactNode }) => (
  <div className="art-at" style={{ left: point.x, top: point.y }}>
    {children}
  </div>
);
