import { repeated } from "../../engine/arrays.ts";
import { visibleName } from "../../engine/names.ts";
import type { Card } from "../../magic/cards/card.ts";
import type { CardList } from "../../magic/lists/list.ts";
import { changesBetween, revised } from "../../magic/lists/revise.ts";
import { withBuiltInFacts } from "../../magic/ratings/staples.ts";
import {
  BOARDS,
  type Board,
  type ListSummary,
  LONGEST_LIST_NAME,
  type Preview,
  type Remarks,
} from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { putList, type SavedList } from "../../store/lists.ts";
import { type Dependencies, newId } from "../dependencies.ts";
import { findList, listOf } from "./saved.ts";

const NO_PREVIEW = fail("not-found", "This preview has lapsed. Go back and read the list again.");

interface Origin {
  readonly replacing?: SavedList;
  readonly cube?: { readonly id: string; readonly name: string };
}

interface Unsaved extends Origin {
  readonly id: string;
  readonly remarks: Remarks;
  /** The board of each card. */
  readonly places: readonly Board[];
  cards: readonly Card[];
}

export function listName(typed: string): string {
  return visibleName(typed).slice(0, LONGEST_LIST_NAME) || "My cube";
}

function cardsOn({ cards, places }: Unsaved, boards: readonly Board[]): Card[] {
  return cards.filter((_, index) => boards.some((board) => board === places[index]));
}

/** The saved lists and the one being previewed, whose cards can be looked up and corrected alike. */
export class Shelf {
  private readonly deps: Dependencies;
  private unsaved: Unsaved | undefined;

  constructor(deps: Dependencies) {
    this.deps = deps;
  }

  async cardsOf(id: string): Promise<readonly Card[] | undefined> {
    return id === this.unsaved?.id ? this.unsaved.cards : (await findList(this.deps, id))?.cards;
  }

  /** Changes the cards as they now stand, so an edit made during a download is kept. */
  async change(id: string, changed: (card: Card) => Card): Promise<void> {
    if (id === this.unsaved?.id) this.unsaved.cards = this.unsaved.cards.map(changed);
    const list = await findList(this.deps, id);
    if (list) await putList(await this.deps.database(), listOf(list.summary, list.cards.map(changed)));
  }

  preview(list: CardList, origin: Origin): Preview {
    const { replacing, cube } = origin;
    const { warnings, headings } = list;
    const copies = BOARDS.flatMap((board) =>
      list[board].flatMap(({ card, count }) => repeated({ card, board }, count)),
    );
    const unsaved: Unsaved = {
      ...origin,
      id: newId(this.deps),
      remarks: { warnings, headings },
      places: copies.map(({ board }) => board),
      cards: revised(
        replacing?.cards ?? [],
        copies.map(({ card }) => card),
        withBuiltInFacts,
      ),
    };
    this.unsaved = unsaved;
    const boards = (cube && replacing?.summary.cube?.boards) ?? ["main"];
    const sizeOf = (board: Board): number => cardsOn(unsaved, [board]).length;
    return {
      id: unsaved.id,
      name: replacing?.summary.name ?? cube?.name ?? "",
      sizes: { main: sizeOf("main"), side: sizeOf("side"), maybe: sizeOf("maybe") },
      boards,
      warnings: warnings.length,
      headings: headings.length,
      changes: replacing && changesBetween(replacing.cards, cardsOn(unsaved, boards)),
    };
  }

  remarksOn(preview: string): Result<Remarks> {
    return preview === this.unsaved?.id ? ok(this.unsaved.remarks) : NO_PREVIEW;
  }

  async save(preview: string, name: string, boards: readonly Board[]): Promise<Result<ListSummary>> {
    const { unsaved } = this;
    if (preview !== unsaved?.id) return NO_PREVIEW;
    const cards = cardsOn(unsaved, boards);
    if (cards.length === 0) return fail("bad-request", "Choose a board that has cards.");
    const about = { id: unsaved.id, ...unsaved.replacing?.summary, name: listName(name) };
    const list = listOf(unsaved.cube ? { ...about, cube: { id: unsaved.cube.id, boards } } : about, cards);
    await putList(await this.deps.database(), list);
    this.unsaved = undefined;
    return ok(list.summary);
  }
}
