import type { JSX } from "preact";
import type { Pairing } from "../../../magic/deck/notes.ts";
import { type DraftSummary, peopleOf } from "../../../protocol/draft.ts";
import { Labelled, LinkRow, Segments } from "../../kit/fields.tsx";
import { DraftAgainBar } from "../../table/draft-again.tsx";
import { who } from "../../table/names.ts";
import { standingOf } from "../../table/standing.ts";
import { choosesWhoStarts } from "./life-counter.tsx";
import type { Matches } from "./use-matches.ts";

const LENGTHS = [
  [1, "One game"],
  [3, "Best of three"],
] as const;

interface MatchesProps {
  readonly draft: DraftSummary;
  readonly pairings: readonly Pairing[];
  readonly matches: Matches;
}

function MatchRow({ draft, matches, seats }: MatchesProps & { readonly seats: Pairing }): JSX.Element {
  const { match, whyNot, label, play } = matches.offer(seats);
  const title = <b>{seats.map((seat) => who(draft, seat)).join(" v ")}</b>;
  const hasScore = match?.wins.some((wins) => wins > 0);
  const hint = [
    match && hasScore && `${standingOf(draft, match, seats)}.`,
    whyNot ?? (match ? `${label}.` : choosesWhoStarts(draft, seats[1])),
  ];
  const text = { label: title, hint: hint.filter(Boolean).join(" ") };
  return whyNot ? (
    <div class="row">
      <Labelled {...text} />
    </div>
  ) : (
    <LinkRow {...text} onClick={play} />
  );
}

/** The lobby's matches that are played in the app. */
export function MatchesHere(props: MatchesProps): JSX.Element {
  const { draft, pairings, matches } = props;
  const mayBegin = pairings
    .map(matches.offer)
    .some(({ match, whyNot }) => match?.isOver !== false && (!whyNot || draft.preparing.length > 0));
  return (
    <section class="stack" aria-label="Play here">
      <h2 class="heading">Play here</h2>
      {mayBegin && (
        <Segments label="Length" choices={LENGTHS} value={matches.bestOf} onChange={matches.setBestOf} />
      )}
      <div class="panel">
        {pairings.map((seats) => (
          <MatchRow key={seats.join()} {...props} seats={seats} />
        ))}
      </div>
    </section>
  );
}

/** The foot of the lobby. Where there is one match for the people to play, it leads there. */
export function MatchBar({ draft, pairings, matches }: MatchesProps): JSX.Element {
  const people = peopleOf(draft.players);
  const theirs = pairings.filter((seats) => people.every((seat) => seats.includes(seat)));
  const [offer, ...others] = theirs.map(matches.offer).filter(({ whyNot }) => !whyNot);
  return (
    <DraftAgainBar draft={draft} game={others.length === 0 ? offer : undefined} problem={matches.problem} />
  );
}
