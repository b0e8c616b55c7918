import type { Result } from "./result.ts";

export const STARTER_LIST = "starter";
export const STARTER_NAME = "Starter cube";
export const LONGEST_LIST_NAME = 60;

export const BOARDS = ["main", "side", "maybe"] as const;
export type Board = (typeof BOARDS)[number];

export interface SetSummary {
  readonly code: string;
  readonly name: string;
  /** Such as "2007-10-12". */
  readonly released: string;
  /** Every printing, those outside boosters too. */
  readonly size: number;
  /** The last collector number of the main set, where the cards print one. */
  readonly printedSize?: number;
}

/** A card list without its cards, which stay in the worker. */
export interface ListSummary {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** How many cards the bots must guess at, having neither a rating nor rules text. */
  readonly guessed: number;
  /** How many have no rules text on this device. Absent until the list has been counted. */
  readonly unreadable?: number;
  /** How many Scryfall has not been asked about. */
  readonly unasked?: number;
  /** Whether its owner agreed to have missing details fetched. Absent if they were never asked. */
  readonly asksScryfall?: boolean;
  /** The CubeCobra cube that it came from, and the boards that were taken. */
  readonly cube?: { readonly id: string; readonly boards: readonly Board[] };
  /** Marks a set to open boosters of. Its list holds one of each card. */
  readonly set?: SetSummary;
}

/** A list that has been read but not saved, in numbers alone. */
export interface Preview {
  readonly id: string;
  /** Empty unless the list brings a name. */
  readonly name: string;
  readonly sizes: Readonly<Record<Board, number>>;
  /** The boards to draft, until the player says otherwise. */
  readonly boards: readonly Board[];
  /** Whether to ask Scryfall on saving, until the player says otherwise. */
  readonly asksScryfall: boolean;
  readonly warnings: number;
  readonly headings: number;
  /** How those boards differ from the list that they replace. */
  readonly changes?: { readonly added: number; readonly removed: number };
}

/** The lines of a preview that did not simply become cards. */
export interface Remarks {
  readonly warnings: readonly string[];
  readonly headings: readonly string[];
}

export interface PictureStatus {
  /** How many cards have a picture of each side. */
  readonly shown: number;
  /** How many could still get one, or get their own printing's. */
  readonly wanted: number;
  readonly bytes: number;
}

export interface ListStatus {
  /** How many cards Scryfall has not been asked about. */
  readonly unasked: number;
  /** How many names it does not know. */
  readonly unknown: number;
  /** The room taken by the cards' text. */
  readonly bytes: number;
  /** Null where the browser cannot store pictures, as over plain HTTP. */
  readonly pictures: PictureStatus | null;
  /** Where the list's own pictures would come from, Scryfall apart. */
  readonly hosts: readonly string[];
}

/** A saved list, or a deck with its sideboard. */
export type Exportable =
  | { readonly list: string }
  | { readonly name: string; readonly main: readonly unknown[]; readonly side: readonly unknown[] };

export interface ExportFile {
  readonly format: string;
  readonly label: string;
  readonly fileName: string;
  readonly mediaType: string;
  readonly text: string;
  readonly warnings: readonly string[];
}

/** What each kind of download ends with. Its comment says what it is a download of. */
export interface Downloaded {
  /** A list or a preview. */
  readonly details: null;
  /** A list. Missing details come first. */
  readonly pictures: null;
  /** A CubeCobra link. */
  readonly cube: Preview;
  /** A list that came from CubeCobra. */
  readonly refresh: Preview;
  /** A misspelt name. */
  readonly suggestions: readonly string[];
  /** Nothing: there is one catalogue. */
  readonly sets: readonly SetSummary[];
  /** A set's code. */
  readonly set: { readonly list: ListSummary; readonly warnings: readonly string[] };
}

export type DownloadKind = keyof Downloaded;

export interface Download<Kind extends DownloadKind = DownloadKind> {
  readonly kind: Kind;
  readonly of: string;
}

export interface DownloadProgress {
  readonly unit: "cards" | "pictures";
  readonly done: number;
  /** Zero until it is known. */
  readonly total: number;
  /** Seconds until the site may be asked again, after it has failed to answer. */
  readonly retryIn: number;
}

export type DownloadState = { readonly progress: DownloadProgress } | { readonly outcome: Result<unknown> };

export function downloadKey({ kind, of }: Download): string {
  return `${kind} ${of}`;
}
