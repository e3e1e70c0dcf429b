import info from "engine:info";
import { getT } from "../../base/i18n";
import { store } from "../../base/settings";
import type { Chart, GameRecord, Review } from "../../model/types";
import type { Host, HostInfo } from "../contract/host";
import { engine } from "./engine";
import { deviceName } from "./name";
import { askToPersist, newest } from "./store";
import { add, ask, change, discard, rowOf, watch } from "./tables";

const HISTORY_PAGE = 50;

/** This device: `colosseum.browser` in a worker, and tables in IndexedDB. */
export const device: Host = {
  info: store<HostInfo | undefined>(info),
  loadInfo: async () => info,
  standardBox: async () => (await import("engine:box")).default,
  readComponents: (file) => engine.call({ name: "read_components", file }),

  playerName: async () => deviceName.get() || getT()("profile-default-name"),
  renamePlayer: async (name) => deviceName.set(name),

  create(table) {
    askToPersist();
    const seats = table.seats.map((seat) => (seat.bot ? seat : { ...seat, forced: true }));
    return add({ name: "create", details: { ...table, seats } });
  },
  openRecord: (file) => add({ name: "open_record", file }),
  async rematch(id) {
    await change(id, "propose_rematch");
    return add({ name: "rematch", game: (await rowOf(id)).game });
  },
  delete: discard,
  list: async () => (await newest("playing")).map((row) => row.summary),
  history: async (before) => (await newest("over", before, HISTORY_PAGE)).map((row) => row.summary),

  watch,
  move: async (id, line, version) => void (await change(id, "move", { line, version })),
  takeBack: async (id, seat, version, to) =>
    (await change(id, "take_back", { seat, version, to })).view,
  placeOrders: async (id, seat, orders) =>
    (await change(id, "place_orders", { seat, ...orders })).room,
  postWishes: async (id, seat, wishes) =>
    (await change(id, "post_wishes", { seat, ...wishes })).room,
  askTerms: async (id, seat, question) =>
    (await change(id, "ask_terms", { seat, ...question })).room,
  nameTerms: async (id, seat, reply) => (await change(id, "name_terms", { seat, ...reply })).room,

  view: (id) => ask(id, "view"),
  room: (id) => ask(id, "room"),
  box: (id) => ask(id, "box"),
  log: (id, { since, limit, positions }) =>
    ask(id, "log", { since, limit, with_positions: positions }),
  position: (id, at) => ask(id, "position", { at }),
  prospects: (id, seat, at) => ask(id, "prospects", { seat, at }),
  race: (id, at) => ask(id, "race", { at }),
  preview: (id, move) => ask(id, "preview", { move }),
  record,
  async recordLink(id) {
    const text = `${JSON.stringify(await record(id), null, 1)}\n`;
    return URL.createObjectURL(new Blob([text], { type: "application/json" }));
  },

  hint: (id, version) => ask(id, "hint", { version }),
  offerValue: (id, move, version) => ask(id, "offer_value", { move, version }),
  async review(id, onChart, signal) {
    const { game } = await rowOf(id);
    onChart?.(await engine.call<Chart>({ name: "review_rough_chart", game, isLong: true }));
    signal?.throwIfAborted();
    const chart = await engine.call<Chart>({ name: "review_chart", game, isLong: true });
    onChart?.(chart);
    for (;;) {
      signal?.throwIfAborted();
      const players = await engine.call<Review["players"] | null>({ name: "review_players", game });
      if (players) return { ...chart, players };
    }
  },
};

/** Read from the store, so that a game can be saved or moved even where the engine cannot run. */
async function record(id: string): Promise<GameRecord> {
  return JSON.parse((await rowOf(id)).game).record;
}
