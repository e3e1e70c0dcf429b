import createClient from "openapi-fetch";
import { getT, type Translate } from "../i18n";
import { refusalText } from "../table/words";
import { toast } from "../ui";
import type { paths } from "./schema";
import type { Problem, Refusal } from "./types";

const PATIENCE = 20_000;

export const api = createClient<paths>({
  // A request that a sleeping phone left hanging must fail, so that it can be sent again.
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE) }),
});

/** A refusal by the server, or `unreachable` where no answer came from it. */
export class ApiError extends Error {
  readonly code: string;
  readonly refusal: Refusal | null;

  constructor(problem?: Partial<Problem>) {
    super(problem?.message);
    this.code = problem?.error ?? "unreachable";
    this.refusal = problem?.refusal ?? null;
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The body of a request's answer. Anything but success throws an ApiError. */
export async function call<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const answer = await request.catch(() => null);
  if (answer?.response.ok) return answer.data as T;
  // A proxy's error page is text, and means that the server was not reached.
  throw new ApiError(typeof answer?.error === "object" ? (answer.error as Problem) : undefined);
}

/** Request options that send a file's bytes as they are, for the server to decode. */
export function upload(file: Blob) {
  return {
    body: file as never,
    bodySerializer: () => file,
    headers: { "Content-Type": "application/octet-stream" },
  };
}

/** Request options that name a table. */
export function at(id: string) {
  return { params: { path: { id } } };
}

/** Milliseconds to wait before an attempt, spread so that a restart's clients do not come at once. */
export function backOff(attempt: number): number {
  return Math.min(250 * 2 ** attempt, 5000) * (0.75 + Math.random() / 2);
}

/** Repeats a request that is safe to repeat, until the server answers it or nobody is waiting. */
export async function insist<T>(request: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!hasCode(error, "unreachable", "unavailable", "busy", "too_fast")) throw error;
      if (attempt === 2 && !hasCode(error, "unreachable")) report(error);
      await new Promise((resolve) => setTimeout(resolve, backOff(attempt)));
      if (signal.aborted) throw error;
    }
  }
}

/** Why something failed, in the player's language. `names` are the players', by seat. */
export function errorText(t: Translate, error: unknown, names?: string[]): string {
  if (!(error instanceof ApiError)) return t("error-unexpected", { detail: String(error) });
  const { code, refusal, message } = error;
  if (refusal) return refusalText(t, refusal, names);
  return t.has(`error-${code}`) ? t(`error-${code}`, { detail: message }) : message;
}

/** Tells the player why something failed. */
export function report(error: unknown, names?: string[]): void {
  if (!(error instanceof ApiError)) console.error(error);
  toast(errorText(getT(), error, names), "error");
}
