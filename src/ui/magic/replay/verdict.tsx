import "./verdict.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { at, range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import { BASIC_NAMES, COLOURS, isNameOnly } from "../../../magic/cards/card.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import { judgeDeck } from "../../../magic/deck/judge.ts";
import { type Pairing, pairings } from "../../../magic/deck/notes.ts";
import { assess, isClear, marginOf, type Tally } from "../../../magic/deck/verdict.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import type { ShownDeck } from "../../../protocol/review.ts";
import { Button } from "../../kit/button.tsx";
import { CardGrid } from "../../kit/card-grid.tsx";
import { Scroll } from "../../kit/screen.tsx";
import { who, whose } from "../../table/names.ts";
import { magicFace } from "../card-face.tsx";
import { ColourCounts, Curve } from "../charts.tsx";
import { byManaValue } from "../groups.ts";
import type { Games } from "./use-games.ts";

/** The judge's scores that differ by less are level. */
const LEVEL = 0.05;

interface VerdictProps {
  readonly draft: DraftSummary;
  readonly decks: readonly ShownDeck<Deck>[];
  readonly games: Games;
}

/** Null if the games or, without them, the judge cannot tell the decks apart. */
function favouriteOf(
  { decks }: VerdictProps,
  [first, second]: Pairing,
  tally: Tally | undefined,
): Seat | null {
  if (tally) return isClear(tally) ? (2 * tally.wins > tally.games ? first : second) : null;
  const lead = judgeDeck(at(decks, first).deck) - judgeDeck(at(decks, second).deck);
  return Math.abs(lead) < LEVEL ? null : lead > 0 ? first : second;
}

function Odds({ names, tally }: { readonly names: readonly string[]; readonly tally: Tally }): JSX.Element {
  const share = tally.games > 0 ? Math.round((100 * tally.wins) / tally.games) : null;
  return (
    <li>
      <span>
        {names[0]} {share !== null && <b>{share}%</b>}
      </span>
      <small class="muted">{share !== null && `±${Math.round(100 * marginOf(tally))}`}</small>
      <span>
        {names[1]} {share !== null && <b>{100 - share}%</b>}
      </span>
      <i style={{ "--share": `${share ?? 50}%` }} />
    </li>
  );
}

function Results(props: VerdictProps): JSX.Element {
  const { draft, decks, games } = props;
  const simulated = games.pairs.map(String);
  const rows = pairings(decks.length, 0).map((seats) => {
    const tally = games.tallies[simulated.indexOf(String(seats))];
    return { seats, tally, favourite: favouriteOf(props, seats, tally) };
  });
  const isRunning = games.played < games.total;
  const isJudged = rows.some(({ tally }) => !tally);
  const best = range(decks.length).find((seat) =>
    rows.every(({ seats, favourite }) => favourite === seat || !seats.includes(seat)),
  );
  const verdict =
    best === undefined
      ? "No clear favourite"
      : `${whose(draft, best)} deck ${isJudged ? "looks" : "is"} the favourite`;
  return (
    <section class="felt results">
      <h2 aria-live="polite">{isRunning ? "Playing the decks…" : verdict}</h2>
      <ul>
        {rows.map(({ seats, tally, favourite }) => {
          const names = seats.map((seat) => who(draft, seat));
          return tally ? (
            <Odds key={String(seats)} names={names} tally={tally} />
          ) : (
            <li key={String(seats)}>
              <span>{names[0]}</span>
              <b>
                {favourite === null
                  ? "Judge: level"
                  : favourite === seats[0]
                    ? "◂ Judge’s pick"
                    : "Judge’s pick ▸"}
              </b>
              <span>{names[1]}</span>
            </li>
          );
        })}
      </ul>
      {isRunning && <progress aria-label="Games played" max={games.total} value={games.played} />}
      {games.problem && <Button onClick={games.retry}>The games stopped. Carry on</Button>}
      {games.total > 0 && (
        <p class="muted">
          {isRunning && `${games.played} of `}
          {count(games.total, "game")} with the casual bot on both sides. Luck can move the figures by the ±
          shown, and people play differently.
        </p>
      )}
      {isJudged && (
        <p class="muted">
          Some cards cannot be played here, so the judge compares ratings, mana and curves. That is a model’s
          opinion, not games played.
          {decks.some(({ deck }) => deck.cards.some(isNameOnly)) &&
            " It is guessing at cards that it knows only by name."}
        </p>
      )}
    </section>
  );
}

function DeckColumn({
  title,
  shown,
}: {
  readonly title: string;
  readonly shown: ShownDeck<Deck>;
}): JSX.Element {
  const { deck, isFinished } = shown;
  const { strengths, weaknesses } = assess(deck);
  const lands = COLOURS.filter((colour) => deck.basics[colour] > 0).map(
    (colour) => `${deck.basics[colour]}\u00a0${BASIC_NAMES[colour]}`,
  );
  return (
    <section>
      <header>
        <h3 class="heading">{title}</h3>
        <ColourCounts cards={deck.cards} />
        {!isFinished && <p class="muted">Not finished, so this is our suggestion.</p>}
      </header>
      <Curve cards={deck.cards} />
      {[strengths, weaknesses].map((lines, isWeak) => (
        <ul key={isWeak} aria-label={isWeak ? "Weaknesses" : "Strengths"}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ))}
      <div class="stack">
        <CardGrid
          cards={byManaValue(deck.cards).flatMap(([, cards]) => cards)}
          face={magicFace}
          size="tile"
        />
        <p>
          <b>Basic lands:</b> {listed(lands) || "none"}.
        </p>
      </div>
    </section>
  );
}

export function Verdict(props: VerdictProps): JSX.Element {
  const { draft, decks } = props;
  // The decks stand still while the games are counted.
  const columns = useMemo(
    () =>
      decks.map((shown, seat) => (
        <DeckColumn key={seat} title={`${whose(draft, seat)} deck`} shown={shown} />
      )),
    [decks],
  );
  return (
    <Scroll>
      <Results {...props} />
      <div class="side-by-side" style={{ "--decks": decks.length }}>
        {columns}
      </div>
    </Scroll>
  );
}
