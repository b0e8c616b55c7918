import type { DownloadsApi, EngineApi, ListsApi } from "./api.ts";

/** How the page must treat a call. */
export interface CallKind {
  /** It changes nothing, so it is asked again after a restart. */
  readonly canRetry?: true;
  /** It may keep the worker busy for many seconds. */
  readonly isSlow?: true;
  readonly needsBots?: true;
}

const READ: CallKind = { canRetry: true };
const SLOW_READ: CallKind = { canRetry: true, isSlow: true };
const WRITE: CallKind = {};
const SLOW_WRITE: CallKind = { isSlow: true };

export type LazyListsApi = Omit<ListsApi, "listLists" | "listWaiting"> & DownloadsApi;

/** The calls that load the lists' readers, writers and clients. */
export const LIST_CALLS = {
  previewList: SLOW_WRITE,
  readRemarks: READ,
  savePreview: SLOW_WRITE,
  listStatus: SLOW_READ,
  readUnknown: READ,
  correctName: WRITE,
  readCards: SLOW_READ,
  readListText: READ,
  exportCards: SLOW_READ,
  renameList: WRITE,
  duplicateList: WRITE,
  removePictures: SLOW_WRITE,
  removeUnusedPictures: SLOW_WRITE,
  startDownload: WRITE,
  pollDownload: READ,
  cancelDownload: WRITE,
} satisfies Record<keyof LazyListsApi, CallKind>;

export const CALLS = {
  open: READ,
  reveal: WRITE,
  play: WRITE,
  playBot: { needsBots: true },
  undo: WRITE,
  hint: { needsBots: true },
  review: { needsBots: true, isSlow: true },
  simulate: { needsBots: true, canRetry: true },
  planPool: { needsBots: true, canRetry: true },
  swings: SLOW_READ,
  showDecks: READ,
  pullList: READ,
  saveSeatNote: WRITE,
  saveTableNote: WRITE,
  listDrafts: READ,
  listEntries: READ,
  listGames: READ,
  startDaily: WRITE,
  writeLink: READ,
  readLink: READ,
  startFromLink: WRITE,
  startDraft: WRITE,
  playAgain: WRITE,
  startMatch: WRITE,
  startQuickGame: SLOW_WRITE,
  unplayableDecks: READ,
  countPlayable: SLOW_READ,
  upgradeDrafts: SLOW_WRITE,
  backUp: SLOW_READ,
  restore: SLOW_WRITE,
  readPreference: READ,
  savePreference: WRITE,
  saveNamed: WRITE,
  deleteDraft: WRITE,
  deleteList: WRITE,
  deleteNamed: WRITE,
  listDeleted: READ,
  bringBack: WRITE,
  deleteForGood: SLOW_WRITE,
  listLists: SLOW_READ,
  listWaiting: READ,
  ...LIST_CALLS,
} satisfies Record<keyof EngineApi, CallKind>;

/** An API in which every call of the table goes through one function. */
export function forwarded<Api>(
  calls: Record<keyof Api, CallKind>,
  send: (name: keyof Api, parameters: unknown[]) => Promise<unknown>,
): Api {
  const names = Object.keys(calls) as (keyof Api)[];
  return Object.fromEntries(
    names.map((name) => [name, (...parameters: unknown[]) => send(name, parameters)]),
  ) as Api;
}
