import type { GameTypes, Seat } from "../../engine/game.ts";
import type { Scene } from "../../protocol/draft.ts";

/** What a board may ask of the table. Each answer arrives as a new scene. */
export interface Table<T extends GameTypes = GameTypes> {
  play(sequence: number, move: T["move"]): Promise<boolean>;
  playBot(sequence: number): Promise<boolean>;
  undo(sequence: number, agreed: boolean): Promise<boolean>;
  reveal(seat: Seat): Promise<boolean>;
  /** Takes the private cards off the screen, without a word to the worker. */
  cover(): void;
  /** Brings the curtain down at once, then catches up with the save. */
  conceal(): Promise<boolean>;
  saveSeatNote(seat: Seat, note: T["seatNote"], ready: boolean): Promise<boolean>;
  saveTableNote(note: T["tableNote"]): Promise<boolean>;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly scene: Scene<T>;
  readonly table: Table<T>;
  /** The parts of the address after the draft's id. */
  readonly path: readonly string[];
}
