import { backOff } from "./client";
import type { LiveMessage } from "./types";

const PING_EVERY = 20_000;
const PONG_WITHIN = 8000;
const NO_SUCH_TABLE = 4404;
const TOO_MANY = 4429;

export type Connection = "connecting" | "live" | "offline" | "crowded" | "gone";

interface Listener {
  onMessage(message: LiveMessage): void;
  onConnection(connection: Connection): void;
}

/**
 * Keeps a table's WebSocket open until `signal` aborts. The function returned opens it anew, which
 * is how the server learns of a new cookie.
 */
export function watch(id: string, listener: Listener, signal: AbortSignal): () => void {
  let socket: WebSocket | null = null;
  let attempt = 0;
  // While there is a socket this waits for a sign of life; otherwise, for the next attempt.
  let timer = 0;

  const after = (delay: number, next: () => void) => {
    clearTimeout(timer);
    timer = window.setTimeout(next, delay);
  };

  const close = () => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  };

  const retry = (connection: Connection) => {
    close();
    listener.onConnection(connection);
    after(backOff(attempt++), open);
  };
  const lose = () => retry("offline");

  // A socket that died while the phone slept looks open until somebody asks.
  const ping = () => {
    if (socket?.readyState !== WebSocket.OPEN) return open();
    socket.send("ping");
    after(PONG_WITHIN, lose);
  };

  const open = () => {
    close();
    if (signal.aborted) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
    after(PONG_WITHIN, lose);
    let greeted = false;
    socket.onopen = ping;
    socket.onmessage = ({ data }) => {
      after(PING_EVERY, ping);
      if (!greeted) listener.onConnection("live");
      greeted = true;
      attempt = 0;
      listener.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_TABLE) return retry(code === TOO_MANY ? "crowded" : "offline");
      close();
      listener.onConnection("gone");
    };
  };

  addEventListener("online", open, { signal });
  addEventListener("offline", lose, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || ping(), { signal });
  signal.addEventListener("abort", close);
  open();
  return open;
}
