import type { Advice, Hint, PoolPlan, Swing } from "../engine/coach.ts";
import type { AnyMove, Seat } from "../engine/game.ts";
import type { Collection, Deleted, Named } from "./deleted.ts";
import type { BotLevel, DraftRequest, DraftSummary, GameId, GameOfDraft, Scene } from "./draft.ts";
import type { HomeList } from "./entries.ts";
import type {
  Board,
  Download,
  DownloadState,
  Exportable,
  ExportFile,
  ListStatus,
  ListSummary,
  Preview,
  Remarks,
} from "./lists.ts";
import type { Result } from "./result.ts";
import type { DeckLists, PullPool, Review, ShownDeck } from "./review.ts";

/** Every answer comes after its commit. */
type Answer<T> = Promise<Result<T>>;

export interface TableApi {
  /** Sits down at a draft, with the curtain down. */
  open(draft: string): Answer<Scene>;
  /** Lifts the curtain for the person to act or, once the game is over, for any person. */
  reveal(draft: string, seat: Seat): Answer<Scene>;
  play(draft: string, sequence: number, move: AnyMove): Answer<Scene>;
  /** One decision of the bot to act. The page asks for each, and so sets the pace. */
  playBot(draft: string, sequence: number): Answer<Scene>;
  /** Takes back the last move of a person. `agreed` says that the whole table consents. */
  undo(draft: string, sequence: number, agreed: boolean): Answer<Scene>;
  /** The expert's move for the person to act. A Magic draft gives it only to someone alone, a game to whoever holds the phone. */
  hint(draft: string): Answer<Hint>;
  /** A finished draft with every face up. `agreed` says that the whole table consents. */
  review(draft: string, agreed: boolean): Answer<Review>;
  /** The turns that swung a finished game. */
  swings(game: string): Answer<Swing[]>;
  /** What a seat's piles want to do, after a Dominion draft. */
  planPool(draft: string, seat: Seat): Answer<PoolPlan>;
  /** Every seat's deck after a Magic draft, with the same consent as `review`. */
  showDecks(draft: string, agreed: boolean): Answer<ShownDeck[]>;
  /** How many of one batch of simulated games the first deck wins. The same batch gives the same games. */
  simulate(decks: DeckLists, batch: number): Answer<number>;
  /** A finished Magic draft's cards, to find in the box. Only with `agreed` does it hold another person's deck. */
  pullList(draft: string, agreed: boolean): Answer<PullPool[]>;
  /** `ready` is the one public fact about a seat's note. */
  saveSeatNote(draft: string, seat: Seat, note: unknown, ready: boolean): Answer<Scene>;
  saveTableNote(draft: string, note: unknown): Answer<Scene>;
}

export interface DraftsApi {
  /** The most recently played first. */
  listDrafts(): Answer<DraftSummary[]>;
  /** The first `most` of the running entries, and of the finished ones. */
  listEntries(most: number): Answer<HomeList>;
  /** Answers with the new draft's id. */
  startDraft(request: DraftRequest): Answer<string>;
  /** A new deal for the same players, options and cards. For a game of a match, it is as `startMatch`. */
  playAgain(draft: string): Answer<string>;
  listGames(draft: string): Answer<GameOfDraft[]>;
  /** Rewrites drafts of an earlier format version, each in a transaction of its own. */
  upgradeDrafts(drafts: readonly string[]): Answer<null>;
}

/** Games of Magic. No deck leaves the worker by these. */
export interface MatchesApi {
  /**
   * Answers with the id of the game that two drafters are to play: the one under way, the next of their match, or the
   * first of a new match. Only a new match heeds `bestOf`.
   */
  startMatch(draft: string, seats: readonly Seat[], bestOf: number): Answer<string>;
  /** A game against a bot, with two decks that bots have drafted from the starter cube. */
  startQuickGame(): Answer<string>;
  /** The seats whose finished decks have cards that cannot be played here. */
  unplayableDecks(draft: string): Answer<Seat[]>;
  /** How many cards of these lists can be played here. */
  countPlayable(lists: readonly string[]): Answer<number>;
}

/** Dominion's built-in piles. The page hands them over, since a copy in the worker's build would cost 26 kB. */
type Kingdom = readonly unknown[];

/** Deals that people on different devices share. Each seats the person of that game's last set-up. */
export interface DealsApi {
  /** Answers with the id of that date's draft, which is dealt only if this device has none. */
  startDaily(game: GameId, date: string, level: BotLevel, kingdom: Kingdom): Answer<string>;
  /** The part of an address, after "#/deal/", that deals this draft again. Null unless it is solo, of built-in cards. */
  writeLink(draft: string, kingdom: Kingdom): Answer<string | null>;
  /** What a link would deal. Nothing is saved. */
  readLink(link: string, kingdom: Kingdom): Answer<DraftSummary>;
  startFromLink(link: string, kingdom: Kingdom): Answer<string>;
}

export interface RestoreReport {
  /** How many were new to this device, or further along. */
  readonly drafts: number;
  readonly lists: number;
  /** How many cards the device knows more of. */
  readonly cards: number;
  /** Whether any setting, saved pool or added card was new. */
  readonly settings: boolean;
  readonly alreadyHere: number;
  /** Each record that could not be restored, with the reason. */
  readonly skipped: readonly string[];
}

export interface BackupsApi {
  /** One draft with its games, or else everything. */
  backUp(draft?: string): Answer<Blob>;
  /** Reports its progress as the task `RESTORING`. */
  restore(file: Blob): Answer<RestoreReport>;
}

/** Card names leave the worker only by the calls that say so, which wait for the list's owner to ask. */
export interface ListsApi {
  listLists(): Answer<ListSummary[]>;
  /** The lists that lack details, and whose owners have agreed to ask Scryfall. */
  listWaiting(): Answer<ListSummary[]>;
  /** Reads a list without saving it. `replacing` is the saved list that it is a new version of. */
  previewList(content: Blob, replacing?: string): Answer<Preview>;
  /** Names cards. */
  readRemarks(preview: string): Answer<Remarks>;
  savePreview(
    preview: string,
    name: string,
    boards: readonly Board[],
    asksScryfall?: boolean,
  ): Answer<ListSummary>;
  /** Of a saved list or a preview, as are the next two. */
  listStatus(list: string): Answer<ListStatus>;
  /** Names cards: those that Scryfall does not know. */
  readUnknown(list: string): Answer<string[]>;
  correctName(list: string, wrong: string, right: string): Answer<null>;
  /** Names cards. */
  readCards(list: string): Answer<readonly unknown[]>;
  /** Names cards: the list as its owner wrote it, for editing. */
  readListText(list: string): Answer<string>;
  /** Names cards. Answers with a file in each format. */
  exportCards(cards: Exportable): Answer<ExportFile[]>;
  renameList(list: string, name: string): Answer<null>;
  duplicateList(list: string): Answer<ListSummary>;
  /** Keeps the pictures that another list shares. */
  removePictures(list: string): Answer<null>;
  /** Removes the stored pictures that no list or draft, deleted or not, has a use for. */
  removeUnusedPictures(): Answer<null>;
}

/** The only calls that reach the network. A download outlasts any one call, so the page polls it. */
export interface DownloadsApi {
  /** Does nothing if the same download is under way. */
  startDownload(download: Download): Answer<null>;
  pollDownload(download: Download): Answer<DownloadState>;
  cancelDownload(download: Download): Answer<null>;
}

/** What screens remember between visits, such as the last set-up. */
export interface PreferencesApi {
  readPreference(key: string): Answer<object>;
  /** Changes only the keys given. */
  savePreference(key: string, change: object): Answer<null>;
  /** Adds one thing to those that are saved now. Any of the same name counts as deleted. */
  saveNamed(collection: Collection, thing: Named): Answer<null>;
}

/** Each deletion answers with the id under which it can be brought back. */
export interface DeletedApi {
  /** `games` go with it, and come back with it. */
  deleteDraft(draft: string, games?: readonly string[]): Answer<string>;
  deleteList(list: string): Answer<string>;
  deleteNamed(collection: Collection, name: string): Answer<string>;
  /** The latest first. */
  listDeleted(): Answer<Deleted[]>;
  bringBack(deleted: string): Answer<null>;
  deleteForGood(deleted: readonly string[]): Answer<null>;
}

export type EngineApi = TableApi &
  DraftsApi &
  MatchesApi &
  DealsApi &
  BackupsApi &
  ListsApi &
  DownloadsApi &
  PreferencesApi &
  DeletedApi;

export interface BotQuestion {
  readonly format: string;
  readonly knowledge: unknown;
  readonly moves: readonly AnyMove[];
  readonly seed: number;
}

/** After this many milliseconds a bot is overruled, and its worker replaced. */
export const BOT_DEADLINE = 4000;

export interface BotApi {
  choose(question: BotQuestion & { readonly draft: string; readonly bot: string }): Promise<AnyMove>;
  advise(question: BotQuestion): Promise<Advice>;
  /** In a game, as `advise` is in a draft. */
  hint(question: BotQuestion): Promise<Hint>;
  planPool(layout: unknown, seat: Seat): Promise<PoolPlan>;
  /** How many of so many games of Magic the first deck wins. */
  simulate(decks: DeckLists, games: number, seed: number): Promise<number>;
}

/** How far a long task has come, from 0 to 1. It goes straight to the page, on a channel of its own. */
export interface Progress {
  /** `RESTORING`, or the id of the draft in which a bot is thinking. */
  readonly task: string;
  readonly share: number;
}

export const RESTORING = "restoring a backup";
export const PROGRESS_CHANNEL = "pocket-draft-progress";

/** The page's first message to each worker: one end of the channel between the two. */
export interface PortMessage {
  readonly port: MessagePort;
}
