export { GameScreen } from "./GameScreen";
export { Results } from "./Results";
export { type Scene, useScene } from "./scene";
export { sentences } from "./sentences";
export { Table } from "./Table";
export { programName, refusalText, tokensText } from "./words";
