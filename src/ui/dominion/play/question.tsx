import type { JSX } from "preact";
import { type Decision, type DominionPlay, VERB_LABELS } from "../../../dominion/play/public.ts";
import { at, toggled } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import { GuardedButton } from "../../kit/button.tsx";
import { CardGrid } from "../../kit/card-grid.tsx";
import type { BoardProps } from "../../table/board.ts";
import { whose } from "../../table/names.ts";
import { useChoice } from "../../use-choice.ts";
import { Hands } from "../hands.tsx";
import { pileFace } from "../pile-face.tsx";
import { facesOf } from "./cards.tsx";

/** A card's question, answered with one button or by choosing among cards. */
export function Question({
  scene,
  table,
  asked,
}: BoardProps<DominionPlay> & { readonly asked: Decision }): JSX.Element {
  const { draft, own, table: view } = scene;
  const [places = [], choose] = useChoice<readonly number[]>(draft.sequence);
  const { cards: offered, least, most } = asked;
  const picks = places.map((place) => at(offered, place));
  const verb = VERB_LABELS[asked.verb];
  const isYesOrNo = offered.length <= 1;

  const answer = (cards: readonly string[]): void =>
    void table.play(draft.sequence, { kind: "choose", cards });
  const tap = (place: number): void => {
    const next = toggled(places, place);
    choose(next.slice(Math.max(0, next.length - most)));
  };
  const prompt =
    least === most
      ? `Choose ${count(most - picks.length, picks.length > 0 ? "more card" : "card")}`
      : "Choose cards";
  return (
    <>
      <div class="scroll question">
        <h2 aria-live="polite">
          <small>
            {asked.card}
            {asked.target !== own?.seat && `, on ${whose(draft, asked.target)} cards`}
          </small>
          {asked.question}
        </h2>
        <CardGrid
          cards={facesOf(view, offered)}
          face={pileFace}
          size={offered.length > 6 ? "tile" : "small"}
          markOf={
            isYesOrNo
              ? undefined
              : (_, place) =>
                  places.includes(place) ? { text: verb, against: asked.verb === "trash" } : undefined
          }
          onTap={isYesOrNo ? undefined : (_, place) => tap(place)}
        />
        {own && own.view.hand.toSorted().join() !== offered.toSorted().join() && (
          <Hands hands={[{ label: "Hand", cards: facesOf(view, own.view.hand) }]} />
        )}
      </div>
      <footer class="actions">
        {least === 0 && (
          <GuardedButton about={draft.sequence} disabled={picks.length > 0} onClick={() => answer([])}>
            {asked.no}
          </GuardedButton>
        )}
        {isYesOrNo ? (
          most > 0 && (
            <GuardedButton look="primary" about={draft.sequence} onClick={() => answer(offered)}>
              {asked.yes}
            </GuardedButton>
          )
        ) : (
          <GuardedButton
            look="primary"
            about={draft.sequence}
            disabled={picks.length < Math.max(1, least)}
            onClick={() => answer(picks)}
          >
            {picks.length < Math.max(1, least)
              ? most === 1
                ? "Choose a card"
                : prompt
              : `${verb} ${picks.length === 1 ? picks[0] : count(picks.length, "card")}`}
          </GuardedButton>
        )}
      </footer>
    </>
  );
}
