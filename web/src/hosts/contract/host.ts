import type { Store } from "../../base/settings";
import type {
  Box,
  Chart,
  ChatMessage,
  Contender,
  GameRecord,
  Hint,
  LiveMessage,
  Log,
  NewTable,
  OfferValue,
  Orders,
  Position,
  Preview,
  Prospect,
  Review,
  Room,
  Schemas,
  Seat,
  ServerInfo,
  TableSummary,
  TableView,
  Wishes,
} from "../../model/types";

/** What a host offers: its bots' levels, the default options of the rules, and its limits. */
export type HostInfo = Pick<ServerInfo, "bots" | "rules" | "limits">;

export type Connection = "connecting" | "live" | "offline" | "crowded" | "gone";

export type TableNews = LiveMessage | { type: "whole_chat"; messages: ChatMessage[] };

export interface Watcher {
  /**
   * Each connection begins with the prospects, the race and the state, if the game has started, and
   * the room. Later prospects and races come just before the state to which they belong, and only
   * if they have changed.
   */
  onNews(news: TableNews): void;
  onConnection(connection: Connection): void;
}

export interface LogQuery {
  /** The number of moves to leave out. */
  since: number;
  /** Whether each frame comes with its position. */
  positions: boolean;
  limit?: number;
}

/**
 * Somewhere that keeps tables and plays their moves. What only a server can do, such as profiles,
 * waiting rooms and chat, is not here but in `hosts/server/`.
 *
 * Every method fails with a `HostError`. An `at` is a number of moves. A `version` is the one in
 * view, and the host refuses any other with `stale_version`.
 */
export interface Host {
  /** Undefined until `loadInfo` has answered. */
  info: Store<HostInfo | undefined>;
  loadInfo(): Promise<HostInfo>;
  standardBox(): Promise<Box>;
  /** Checks a component file, and gives it as `create` takes it. */
  readComponents(file: Blob): Promise<Record<string, unknown>>;

  /** The name of the person at this screen. */
  playerName(): Promise<string>;
  renamePlayer(name: string): Promise<void>;

  /** Starts a game whose people all sit at this screen, and gives its table's id. */
  create(table: NewTable): Promise<string>;
  /** Makes a table to replay from a record file, and gives its id. */
  openRecord(file: Blob): Promise<string>;
  rematch(id: string): Promise<string>;
  delete(id: string): Promise<void>;
  /** This player's unfinished games. */
  list(): Promise<TableSummary[]>;
  /** A page of their finished games, the newest first, from before a time in Unix seconds. */
  history(before?: number): Promise<TableSummary[]>;

  /** Tells of a table until `signal` aborts. The function returned makes it connect anew. */
  watch(id: string, watcher: Watcher, signal: AbortSignal): () => void;
  /** Resolves once the move is stored. The news tells what came of it. */
  move(id: string, move: string, version: number): Promise<void>;
  takeBack(id: string, seat: Seat, version: number, to?: number): Promise<TableView>;
  placeOrders(id: string, seat: Seat, orders: Orders): Promise<Room>;
  postWishes(id: string, seat: Seat, wishes: Wishes): Promise<Room>;
  /** What a token would cost or fetch. The room's `question` has the replies. */
  askTerms(id: string, seat: Seat, question: Schemas["QuestionRequest"]): Promise<Room>;
  nameTerms(id: string, seat: Seat, reply: Schemas["ReplyRequest"]): Promise<Room>;

  view(id: string): Promise<TableView>;
  room(id: string): Promise<Room>;
  box(id: string): Promise<Box>;
  log(id: string, query: LogQuery): Promise<Log>;
  position(id: string, at: number): Promise<Position>;
  prospects(id: string, seat: Seat, at: number): Promise<Prospect[]>;
  race(id: string, at: number): Promise<Contender[]>;
  preview(id: string, move: string): Promise<Preview>;
  record(id: string): Promise<GameRecord>;
  /** An address from which the record can be saved as a file. */
  recordLink(id: string): Promise<string>;

  hint(id: string, version: number): Promise<Hint>;
  offerValue(id: string, move: string, version: number): Promise<OfferValue>;
  /** A host that takes long over it gives the chart first, and stops when `signal` aborts. */
  review(id: string, onChart?: (chart: Chart) => void, signal?: AbortSignal): Promise<Review>;
}
