import type { Advice } from "../engine/coach.ts";
import type { AnyMove, Seat } from "../engine/game.ts";
import type { DraftRequest, DraftSummary, Scene } from "./draft.ts";
import type { ImportReport, ListSummary } from "./lists.ts";
import type { Result } from "./result.ts";
import type { Hint, Review } from "./review.ts";

/** Every answer comes after its commit. */
type Answer<T> = Promise<Result<T>>;

export interface TableApi {
  /** Sits down at a draft, with the curtain down. */
  open(draft: string): Answer<Scene>;
  /** Lifts the curtain for the person to act or, once the game is over, for any person. */
  reveal(draft: string, seat: Seat): Answer<Scene>;
  play(draft: string, sequence: number, move: AnyMove): Answer<Scene>;
  /** One move of the bot to act. The page asks for each, and so sets the pace. */
  playBot(draft: string, sequence: number): Answer<Scene>;
  /** Takes back the last move of a person. `agreed` says that the whole table consents. */
  undo(draft: string, sequence: number, agreed: boolean): Answer<Scene>;
  /** The expert's move for the only person at the table. */
  hint(draft: string): Answer<Hint>;
  /** A finished draft with every face up. `agreed` says that the whole table consents. */
  review(draft: string, agreed: boolean): Answer<Review>;
  /** `ready` is the one public fact about a seat's note. */
  saveSeatNote(draft: string, seat: Seat, note: unknown, ready: boolean): Answer<Scene>;
  saveTableNote(draft: string, note: unknown): Answer<Scene>;
}

export interface DraftsApi {
  /** The most recently played first. */
  listDrafts(): Answer<DraftSummary[]>;
  /** Answers with the new draft's id. */
  startDraft(request: DraftRequest): Answer<string>;
  /** A new deal for the same players, options and cards. */
  playAgain(draft: string): Answer<string>;
  deleteDraft(draft: string): Answer<null>;
  undeleteDraft(draft: string): Answer<null>;
}

export interface RestoreReport {
  /** How many were new to this device, or further along. */
  readonly drafts: number;
  readonly lists: number;
  readonly alreadyHere: number;
  /** Each record that could not be restored, with the reason. */
  readonly skipped: readonly string[];
}

export interface BackupsApi {
  /** One draft, or else everything. */
  backUp(draft?: string): Answer<Blob>;
  restore(file: Blob): Answer<RestoreReport>;
}

export interface ListsApi {
  listLists(): Answer<ListSummary[]>;
  importList(name: string, content: Blob): Answer<ImportReport>;
  deleteList(list: string): Answer<null>;
}

/** What screens remember between visits, such as the last set-up. */
export interface PreferencesApi {
  readPreference(key: string): Answer<unknown>;
  savePreference(key: string, value: unknown): Answer<null>;
}

export type EngineApi = TableApi & DraftsApi & BackupsApi & ListsApi & PreferencesApi;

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
}

/** How far a bot has come with a long thought. It goes straight to the page, on a channel of its own. */
export interface Thinking {
  readonly draft: string;
  readonly share: number;
}

export const THINKING_CHANNEL = "pocket-draft-thinking";

/** The page's first message to each worker: one end of the line between the two. */
export interface Introduction {
  readonly line: MessagePort;
}
