/** Starts games of Magic, so that no deck, and nothing that a seat remembers, passes through the page. */
import { at } from "../engine/arrays.ts";
import { seededChance } from "../engine/chance.ts";
import type { Seat } from "../engine/game.ts";
import { allCards, type Deck } from "../magic/deck/deck.ts";
import { type Pairing, pairings } from "../magic/deck/notes.ts";
import type { MagicTable } from "../magic/draft.ts";
import type { Knowledge } from "../magic/play/knowledge.ts";
import { type DraftKnowledge, seenInDraft, seenInGames } from "../magic/play/memory.ts";
import type { DeckCard, PlayOptions } from "../magic/play/public.ts";
import { isPlayable } from "../magic/starter/starter.ts";
import {
  BEST_OF,
  type DraftRequest,
  type DraftSummary,
  type MatchPlace,
  type Player,
  peopleOf,
} from "../protocol/draft.ts";
import { STARTER_LIST } from "../protocol/lists.ts";
import { matchBetween, winnerOf } from "../protocol/match.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import type { Database } from "../store/database.ts";
import { addGame, readDraft, readGames, type WholeDraft } from "../store/drafts.ts";
import { readPreference } from "../store/preference-schemas.ts";
import { decksOf, isMagicDraft } from "./decks.ts";
import { type Dependencies, newId } from "./dependencies.ts";
import { findList, NO_SUCH_LIST, ratedCards } from "./lists/saved.ts";
import { dealDraft, startDraft } from "./new-draft.ts";
import { loadSession, type Session } from "./session.ts";
import { soloTable } from "./solo.ts";

/** The seat of a game whose player drafted second. */
const SECOND_DRAFTER = 1;

/** What a game is played with. */
interface Lineup {
  readonly players: readonly Player[];
  readonly source: { readonly name: string; readonly cards: readonly DeckCard[] };
}

function cardsIn(decks: readonly Deck[]): DeckCard[] {
  return decks.flatMap((deck, seat) => allCards(deck).map(({ name }) => ({ seat, name })));
}

function requestFor({ players, source }: Lineup, chooser: Seat): DraftRequest {
  const options: PlayOptions = { chooser, bots: players.map(({ bot }) => bot !== null) };
  return { format: "magic", players, options, source };
}

/** The loser chooses who starts. After a draw, whoever chose does so again (103.1). */
async function chooserAfter(database: Database, game: DraftSummary): Promise<Seat> {
  const winner = winnerOf(game);
  if (winner !== null) return 1 - winner;
  const options = (await database.get("deals", game.id))?.setup.options as PlayOptions | undefined;
  return options?.chooser ?? SECOND_DRAFTER;
}

async function finishedDraft(database: Database, draft: string): Promise<Result<Session>> {
  const session = await loadSession(database, draft);
  return !session.ok || (isMagicDraft(session.value) && session.value.summary.toAct === null)
    ? session
    : fail("bad-request", "A match follows a finished Magic draft.");
}

/** The two decks as they are saved now. A refusal names no card, since the other player may read it. */
async function lineupOf(database: Database, session: Session, seats: Pairing): Promise<Result<Lineup>> {
  const { players, cardsName } = session.summary;
  const all = await decksOf(database, session);
  const decks: Deck[] = [];
  for (const seat of seats) {
    const [deck, { name }] = [all[seat], at(players, seat)];
    if (!deck) return fail("bad-request", `${name}’s deck is not finished.`);
    if (!deck.cards.every(isPlayable))
      return fail("bad-request", `${name}’s deck has cards that cannot be played here.`);
    decks.push(deck);
  }
  const seen = seats.flatMap((drafter, seat) => {
    const known = session.format.game.knowledge(session.state, drafter) as DraftKnowledge;
    return seenInDraft(known, at(seats, 1 - seat), seat);
  });
  return ok({
    players: seats.map((seat) => at(players, seat)),
    source: { name: cardsName, cards: [...cardsIn(decks), ...seen] },
  });
}

/** Adds what each seat has seen in the pair's games so far. One that does not replay leaves no memory. */
async function remembering(database: Database, lineup: Lineup, last?: DraftSummary): Promise<Lineup> {
  const session = last && (await loadSession(database, last.id));
  if (!session?.ok) return lineup;
  const { format, state } = session.value;
  const seen = [0, 1].flatMap((seat) => seenInGames(format.game.knowledge(state, seat) as Knowledge));
  const cards = [...lineup.source.cards.filter(({ seenIn }) => seenIn !== "game"), ...seen];
  return { ...lineup, source: { ...lineup.source, cards } };
}

/** Two drafters have one match under way at most, so asking twice, or from two tabs, gives the same game. */
async function nextGame(
  deps: Dependencies,
  draft: string,
  wanted: Pick<MatchPlace, "seats" | "bestOf" | "isShared">,
  lineup: () => Promise<Result<Lineup>>,
): Promise<Result<string>> {
  const database = await deps.database();
  const games = await readGames(database, draft);
  const latest = matchBetween(games, wanted.seats);
  const last = latest?.isOver === false ? latest.last : undefined;
  if (last && last.toAct !== null) return ok(last.id);

  const found = await lineup();
  if (!found.ok) return found;
  const request = requestFor(
    await remembering(database, found.value, latest?.last),
    last ? await chooserAfter(database, last) : SECOND_DRAFTER,
  );
  const match = last ? { ...last.match, game: last.match.game + 1 } : { ...wanted, id: newId(deps), game: 1 };
  const game = await dealDraft(deps, { ...request, follows: draft }, { match });
  if (!game.ok) return game;
  return (await addGame(database, draft, game.value, games))
    ? ok(game.value.summary.id)
    : nextGame(deps, draft, wanted, lineup);
}

export async function startMatch(
  deps: Dependencies,
  draft: string,
  between: readonly Seat[],
  bestOf: number,
): Promise<Result<string>> {
  const database = await deps.database();
  const session = await finishedDraft(database, draft);
  if (!session.ok) return session;
  const { format, summary, state } = session.value;
  const { firstSeat } = format.game.tableView(state) as MagicTable;
  const seats = pairings(summary.players.length, firstSeat).find(
    (pairing) => pairing.toSorted().join() === between.toSorted().join(),
  );
  if (!seats) return fail("bad-request", "A match is between two of the drafters.");
  if (!BEST_OF.includes(bestOf)) return fail("bad-request", "A match is best of one or of three.");
  const isShared = peopleOf(summary.players).length > 1;
  return nextGame(deps, draft, { seats, bestOf, isShared }, () => lineupOf(database, session.value, seats));
}

/** The game after this one. With no draft to take new decks from, it has the same ones. */
export async function rematch(deps: Dependencies, { summary, deal }: WholeDraft): Promise<Result<string>> {
  const database = await deps.database();
  const { players, cardsName, follows, match } = summary;
  const same = { players, source: { name: cardsName, cards: deal.setup.cards as DeckCard[] } };
  if (!follows || !match) {
    const level = (await readPreference(database, "match"))?.level;
    const seated = players.map(({ name, bot }) => ({ name, bot: bot && (level ?? bot) }));
    return startDraft(deps, requestFor({ ...same, players: seated }, await chooserAfter(database, summary)));
  }
  return (await readDraft(database, follows))
    ? startMatch(deps, follows, match.seats, match.bestOf)
    : nextGame(deps, follows, match, async () => ok(same));
}

export async function unplayableDecks(deps: Dependencies, draft: string): Promise<Result<Seat[]>> {
  const database = await deps.database();
  const session = await finishedDraft(database, draft);
  if (!session.ok) return session;
  // Most drafts are of the starter cube, and need no bot's deck built to tell.
  if ((session.value.deal.setup.cards as Deck["cards"]).every(isPlayable)) return ok([]);
  const decks = await decksOf(database, session.value);
  return ok(decks.flatMap((deck, seat) => (deck && !deck.cards.every(isPlayable) ? [seat] : [])));
}

export async function countPlayable(deps: Dependencies, lists: readonly string[]): Promise<Result<number>> {
  const found = await Promise.all([...new Set(lists)].map((id) => findList(deps, id)));
  if (found.includes(undefined)) return NO_SUCH_LIST;
  return ok(found.flatMap((list) => list?.cards ?? []).filter(isPlayable).length);
}

/** The person of the last Magic set-up, against a bot of the level chosen for quick games, or else of that set-up. */
async function quickPlayers(database: Database): Promise<Player[]> {
  const seated = (await readPreference(database, "magic"))?.players ?? [];
  const level = (await readPreference(database, "match"))?.level;
  return soloTable(database, "magic", [
    null,
    level ?? seated.find(({ bot }) => bot !== null)?.bot ?? "casual",
  ]);
}

export async function startQuickGame(deps: Dependencies): Promise<Result<string>> {
  const { quickDecks } = await import("../magic/winston/quick-decks.ts");
  const cube = await ratedCards(deps, [STARTER_LIST]);
  if (!cube) return NO_SUCH_LIST;
  const chance = seededChance(deps.seed());
  const source = { name: "Quick game", cards: cardsIn(quickDecks(cube.cards, chance)) };
  return startDraft(
    deps,
    requestFor({ players: await quickPlayers(await deps.database()), source }, chance.below(2)),
  );
}
