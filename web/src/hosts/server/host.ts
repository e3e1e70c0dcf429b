import type { Host } from "../contract/host";
import { api, at, atSeat, call, upload } from "./http";
import {
  defaultName,
  ensureProfile,
  loadProfile,
  loadServer,
  profile,
  serverInfo,
} from "./session";
import { watch } from "./socket";

/** The server that the page came from. */
export const server: Host = {
  info: serverInfo,
  loadInfo: loadServer,
  standardBox: () => call(api.GET("/api/box")),
  readComponents: (file) => call(api.POST("/api/components", upload(file))),

  playerName: async () => (await loadProfile())?.name ?? defaultName(),
  async renamePlayer(name) {
    await ensureProfile(name);
  },

  async create(table) {
    await ensureProfile();
    const seats = table.seats.map((seat) => (seat.bot ? seat : { ...seat, forced: true }));
    return (await call(api.POST("/api/tables", { body: { ...table, seats } }))).id;
  },
  openRecord: async (file) => (await call(api.POST("/api/replays", upload(file)))).id,
  rematch: async (id) => (await call(api.POST("/api/tables/{id}/rematch", at(id)))).id,
  delete: (id) => call(api.DELETE("/api/tables/{id}", at(id))),
  list: async () => (profile.get() ? call(api.GET("/api/profile/tables")) : []),
  history: (before) => call(api.GET("/api/profile/history", { params: { query: { before } } })),

  watch,
  async move(id, move, version) {
    const headers = { Prefer: "return=minimal" };
    await call(api.POST("/api/tables/{id}/moves", { ...at(id), headers, body: { move, version } }));
  },
  takeBack: (id, seat, version, to) =>
    call(api.POST("/api/tables/{id}/take-back", { ...at(id), body: { seat, version, to } })),
  placeOrders: (id, seat, body) =>
    call(api.PUT("/api/tables/{id}/seats/{seat}/orders", { ...atSeat(id, seat), body })),
  postWishes: (id, seat, body) =>
    call(api.PUT("/api/tables/{id}/seats/{seat}/wishes", { ...atSeat(id, seat), body })),
  askTerms: (id, seat, body) =>
    call(api.PUT("/api/tables/{id}/seats/{seat}/question", { ...atSeat(id, seat), body })),
  nameTerms: (id, seat, body) =>
    call(api.PUT("/api/tables/{id}/seats/{seat}/reply", { ...atSeat(id, seat), body })),

  view: (id) => call(api.GET("/api/tables/{id}", at(id))),
  room: (id) => call(api.GET("/api/tables/{id}/room", at(id))),
  box: (id) => call(api.GET("/api/tables/{id}/box", at(id))),
  log: (id, query) => call(api.GET("/api/tables/{id}/log", { params: { path: { id }, query } })),
  position: (id, at) =>
    call(api.GET("/api/tables/{id}/position", { params: { path: { id }, query: { at } } })),
  prospects: (id, seat, at) =>
    call(
      api.GET("/api/tables/{id}/prospects/{seat}", {
        params: { path: { id, seat }, query: { at } },
      }),
    ),
  race: (id, at) =>
    call(api.GET("/api/tables/{id}/race", { params: { path: { id }, query: { at } } })),
  preview: (id, move) => call(api.POST("/api/tables/{id}/preview", { ...at(id), body: { move } })),
  record: (id) => call(api.GET("/api/tables/{id}/record", at(id))),
  recordLink: async (id) => `/api/tables/${id}/record?download=true`,

  hint: (id, version) => call(api.GET("/api/tables/{id}/hint", atVersion(id, version))),
  offerValue: (id, move, version) =>
    call(api.POST("/api/tables/{id}/offer-value", { ...atVersion(id, version), body: { move } })),
  review: (id) => call(api.GET("/api/tables/{id}/review", at(id))),
};

function atVersion(id: string, version: number) {
  return { params: { path: { id }, query: { version } } };
}
