import "./pieces.css";
import "./board/board.css";
import "./programs/playbill.css";

export { At } from "./board/At";
export { Board } from "./board/Board";
export type { Geometry, Point } from "./board/geometry";
export { NobleFigure } from "./NobleFigure";
export { Awning, Confetti, Die, Logo, PhaseIcon, Wreath } from "./ornaments";
export { roman } from "./paint";
export {
  Bag,
  Coin,
  Emblem,
  Expansion,
  Laurel,
  Loge,
  Medal,
  Podium,
  Scroll,
  Spectators,
  Ticket,
} from "./pieces";
export { Playbill, ProgramArt } from "./programs/Playbill";
export { Star, Token } from "./Token";
