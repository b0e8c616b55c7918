import { repeated } from "../../engine/arrays.ts";
import { visibleName } from "../../engine/names.ts";
import type { Card } from "../../magic/cards/card.ts";
import type { CardList } from "../../magic/lists/list.ts";
import { changesBetween, revised } from "../../magic/lists/revise.ts";
import {
  BOARDS,
  type Board,
  type ListSummary,
  LONGEST_LIST_NAME,
  type Preview,
  type Remarks,
} from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { changeList, type SavedList } from "../../store/lists.ts";
import { type Dependencies, newId } from "../dependencies.ts";
import { findList, type JoinedList, joinList, saveList } from "./saved.ts";

const NO_PREVIEW = fail("not-found", "This preview has lapsed. Go back and read the list again.");

interface Origin {
  readonly replacing?: SavedList;
  readonly cube?: { readonly id: string; readonly name: string };
}

interface UnsavedList extends Origin {
  readonly id: string;
  readonly remarks: Remarks;
  /** The board of each entry. */
  readonly places: readonly Board[];
  entries: readonly Card[];
}

export function listName(typed: string): string {
  return visibleName(typed).slice(0, LONGEST_LIST_NAME) || "My cube";
}

function entriesOn({ entries, places }: UnsavedList, boards: readonly Board[]): Card[] {
  return entries.filter((_, index) => boards.some((board) => board === places[index]));
}

/** Holds the list that is being previewed. `read` and `change` take its id or a saved list's alike. */
export class Previews {
  private readonly deps: Dependencies;
  private unsaved: UnsavedList | undefined;

  constructor(deps: Dependencies) {
    this.deps = deps;
  }

  async read(id: string): Promise<JoinedList | undefined> {
    const entries = id === this.unsaved?.id ? this.unsaved.entries : (await findList(this.deps, id))?.cards;
    return entries && joinList(this.deps, id, entries);
  }

  async change(id: string, changed: (entry: Card) => Card): Promise<void> {
    if (id === this.unsaved?.id) this.unsaved.entries = this.unsaved.entries.map(changed);
    const uncounted = { unreadable: undefined, unasked: undefined };
    await changeList(await this.deps.database(), id, ({ cards }) => ({
      summary: uncounted,
      cards: cards.map(changed),
    }));
  }

  open(list: CardList, origin: Origin): Preview {
    const { replacing, cube } = origin;
    const { warnings, headings } = list;
    const copies = BOARDS.flatMap((board) =>
      list[board].flatMap(({ card, count }) => repeated({ card, board }, count)),
    );
    const unsaved: UnsavedList = {
      ...origin,
      id: newId(this.deps),
      remarks: { warnings, headings },
      places: copies.map(({ board }) => board),
      entries: revised(
        replacing?.cards ?? [],
        copies.map(({ card }) => card),
      ),
    };
    this.unsaved = unsaved;
    const boards = (cube && replacing?.summary.cube?.boards) ?? ["main"];
    const sizeOf = (board: Board): number => entriesOn(unsaved, [board]).length;
    return {
      id: unsaved.id,
      name: replacing?.summary.name ?? cube?.name ?? "",
      sizes: { main: sizeOf("main"), side: sizeOf("side"), maybe: sizeOf("maybe") },
      boards,
      asksScryfall: replacing?.summary.asksScryfall ?? true,
      warnings: warnings.length,
      headings: headings.length,
      changes: replacing && changesBetween(replacing.cards, entriesOn(unsaved, boards)),
    };
  }

  remarksOn(preview: string): Result<Remarks> {
    return preview === this.unsaved?.id ? ok(this.unsaved.remarks) : NO_PREVIEW;
  }

  async save(
    preview: string,
    name: string,
    boards: readonly Board[],
    asksScryfall?: boolean,
  ): Promise<Result<ListSummary>> {
    const { unsaved } = this;
    if (preview !== unsaved?.id) return NO_PREVIEW;
    const entries = entriesOn(unsaved, boards);
    if (entries.length === 0) return fail("bad-request", "Choose a board that has cards.");
    const about = {
      id: unsaved.id,
      ...unsaved.replacing?.summary,
      ...(unsaved.cube && { cube: { id: unsaved.cube.id, boards } }),
      ...(asksScryfall !== undefined && { asksScryfall }),
      name: listName(name),
    };
    const summary = await saveList(this.deps, about, entries);
    this.unsaved = undefined;
    return ok(summary);
  }
}
