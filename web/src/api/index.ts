export { ApiError, api, at, call, errorText, hasCode, report, upload } from "./client";
export { type Loaded, useAction, useLoad } from "./hooks";
export {
  defaultName,
  ensureProfile,
  loadProfile,
  loadServer,
  loadSession,
  profile,
  startTable,
  useProfile,
  useServer,
} from "./session";
export { isStarted, type LiveTable, type StartedTable, useTable } from "./table";
export type * from "./types";
