import { useEffect, useState } from "react";
import { type Store, store, useStore } from "../settings";
import { markClickActed } from "./clicks";
import { api, at, call, hasCode, insist, report } from "./client";
import { logAt } from "./log";
import { type Connection, watch } from "./socket";
import type { Box, ChatMessage, Frame, LiveMessage, Preview, Room, Seat, TableView } from "./types";

/** Milliseconds that the socket gets to bring a change, before the request's own answer is used. */
const SOCKET_GRACE = 1000;

export interface LiveTable {
  id: string;
  connection: Connection;
  room: Room | null;
  box: Box | null;
  view: TableView | null;
  /** The whole log, in step with `view`. Frames that came live have their position. */
  frames: Frame[];
  chat: ChatMessage[];
  /** Whether a move or take-back from this screen is on its way. */
  pending: boolean;
  /** Seconds by which the server's clock is ahead of ours. */
  skew: number;
  play(move: string): Promise<boolean>;
  takeBack(seat: Seat, to?: number): Promise<boolean>;
  preview(move: string): Promise<Preview>;
  /** Awaits a request that answers with the room. False, and reported, if it was refused. */
  change(request: Promise<{ data?: Room; error?: unknown; response: Response }>): Promise<boolean>;
  reconnect(): void;
}

export type StartedTable = LiveTable & { room: Room; box: Box; view: TableView };

export function isStarted(table: LiveTable): table is StartedTable {
  return table.room !== null && table.box !== null && table.view !== null;
}

class TableLink {
  readonly state: Store<LiveTable>;
  private readonly id: string;
  private signal = AbortSignal.abort();
  private reopen = () => {};
  /** Views are taken in one at a time, because each may have to fetch its part of the log. */
  private queue = Promise.resolve();
  /** The version that ends `pending`. */
  private awaited = Number.POSITIVE_INFINITY;
  private roomsHeard = 0;
  private viewsHeard = 0;

  constructor(id: string) {
    this.id = id;
    this.state = store<LiveTable>({
      id,
      connection: "connecting",
      room: null,
      box: null,
      view: null,
      frames: [],
      chat: [],
      pending: false,
      skew: 0,
      play: (move) => this.play(move),
      takeBack: (seat, to) =>
        this.send((version) =>
          call(api.POST("/api/tables/{id}/take-back", { ...at(id), body: { seat, version, to } })),
        ),
      preview: (move) => call(api.POST("/api/tables/{id}/preview", { ...at(id), body: { move } })),
      change: (request) => this.change(request),
      reconnect: () => this.reopen(),
    });
  }

  connect(signal: AbortSignal): void {
    this.signal = signal;
    this.reopen = watch(
      this.id,
      {
        onMessage: (message) => this.hear(message),
        onConnection: (connection) => {
          this.roomsHeard = this.viewsHeard = 0;
          this.set({ connection });
        },
      },
      signal,
    );
  }

  private set(changes: Partial<LiveTable>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private hear(message: LiveMessage): void {
    if (message.type === "state") this.takeView(message, this.viewsHeard++ === 0);
    else if (message.type === "chat") this.takeChat([message.message]);
    else if (message.type === "pong") this.set({ skew: message.now - Date.now() / 1000 });
    else if (message.type === "room") this.takeRoom(message);
    else if (message.type === "clock") this.takeDeadline(message.deadline);
  }

  private takeDeadline(deadline: number | null): void {
    this.queue = this.queue.then(() => {
      const { view } = this.state.get();
      if (view) this.set({ view: { ...view, deadline } });
    });
  }

  private takeRoom(room: Room): void {
    const admitted = this.roomsHeard === 0 || !this.state.get().room?.you.may_chat;
    this.roomsHeard++;
    this.set({ room });
    if (admitted && room.you.may_chat)
      this.fetch(() => call(api.GET("/api/tables/{id}/chat", at(this.id))))
        .then((messages) => this.takeChat(messages))
        .catch(this.fail);
  }

  private takeChat(messages: ChatMessage[]): void {
    const all = new Map([...this.state.get().chat, ...messages].map((each) => [each.number, each]));
    this.set({ chat: [...all.values()].sort((a, b) => a.number - b.number) });
  }

  /**
   * A socket's `greeting` counts even if its version is no newer: a restart may have moved the
   * deadline, or a restored backup the whole game.
   */
  private takeView(view: TableView, greeting = false): void {
    const take = async () => {
      const known = this.state.get();
      const old = known.view && view.version <= known.view.version;
      if (this.signal.aborted || (old && !greeting)) return;
      const [box, frames] = await Promise.all([
        known.box ?? this.fetch(() => call(api.GET("/api/tables/{id}/box", at(this.id)))),
        this.fetch(() => logAt(this.id, view, known)),
      ]);
      if (!frames) return;
      const pending = this.state.get().pending && view.version < this.awaited;
      this.set({ box, view, frames, pending });
    };
    this.queue = this.queue.then(take).catch(this.fail);
  }

  private fetch<T>(request: () => Promise<T>): Promise<T> {
    return insist(request, this.signal);
  }

  private readonly fail = (error: unknown): void => {
    const names = this.state.get().room?.seats.map(({ name }) => name);
    if (!this.signal.aborted) report(error, names);
  };

  private play(move: string): Promise<boolean> {
    return this.send((version) =>
      call(api.POST("/api/tables/{id}/moves", { ...at(this.id), body: { move, version } })),
    );
  }

  /** Sends a change against the version in view. The version is what makes a retry harmless. */
  private async send(request: (version: number) => Promise<TableView>): Promise<boolean> {
    const { view, pending } = this.state.get();
    if (!view || pending) return false;
    markClickActed();
    this.awaited = view.version + 1;
    this.set({ pending: true });
    // Once a newer version has come, `pending` belongs to whatever was sent after it.
    const unchanged = () => this.state.get().view?.version === view.version;
    const settle = () => unchanged() && this.set({ pending: false });
    try {
      const answer = await this.fetch(() => request(view.version));
      if (answer.version === view.version) settle();
      else setTimeout(() => this.takeView(answer), SOCKET_GRACE);
      return true;
    } catch (error) {
      settle();
      this.fail(error);
      if (hasCode(error, "stale_version") && unchanged()) this.reopen();
      return false;
    }
  }

  private async change(request: Parameters<LiveTable["change"]>[0]): Promise<boolean> {
    const heard = this.roomsHeard;
    try {
      const room = await call(request);
      // Rooms carry no version, and one that the socket brought meanwhile may be the newer.
      if (heard === this.roomsHeard) this.takeRoom(room);
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }
}

/** A table, kept current for as long as the component is mounted. Key the component by `id`. */
export function useTable(id: string): LiveTable {
  const [link] = useState(() => new TableLink(id));
  useEffect(() => {
    const mounted = new AbortController();
    link.connect(mounted.signal);
    return () => mounted.abort();
  }, [link]);
  return useStore(link.state);
}
