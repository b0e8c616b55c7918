/** Reading a card, or the cards of a player's other zones. */
import "./reader.css";
import type { JSX } from "preact";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { CardView, Id, PlayerView } from "../../../magic/play/public.ts";
import { CardGrid } from "../../kit/card-grid.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { magicFace } from "../card-face.tsx";
import { RulesText } from "../mana.tsx";
import { KEYWORD_ICONS, stateOf } from "./battlefield.tsx";
import { cardAt, nameAt, permanentAt, type Situation } from "./decision.ts";

function Zone({
  title,
  cards,
}: {
  readonly title: string;
  readonly cards: readonly CardView[];
}): JSX.Element | null {
  return cards.length === 0 ? null : (
    <section class="stack">
      <h3 class="heading">
        {title} <span class="badge">{cards.length}</span>
      </h3>
      <CardGrid cards={cards.map(({ face }) => face)} face={magicFace} size="small" />
    </section>
  );
}

interface ReaderProps {
  readonly situation: Situation;
  /** A card, or a player. */
  readonly id: Id;
  readonly onClose: () => void;
}

function Zones({
  situation: { table, players },
  id: seat,
  onClose,
}: ReaderProps & { readonly id: Seat }): JSX.Element {
  const { life, hand, library, graveyard, shown, emblems } = table.players[seat] as PlayerView;
  const exile = table.exile.filter(({ owner }) => owner === seat);
  return (
    <Sheet title={players[seat] ?? ""} onClose={onClose}>
      <p>
        {life} life, {count(hand, "card")} in hand and {library} in the library.{" "}
        {graveyard.length === 0 && "The graveyard is empty."}
      </p>
      <Zone title="Known in hand" cards={shown} />
      <Zone title="Graveyard" cards={graveyard.toReversed()} />
      <Zone title="Exile" cards={exile} />
      {exile.flatMap(({ id, face, counters }) =>
        counters.map(([counter, amount]) => (
          <p key={id}>
            {face.name} has {count(amount, `${counter} counter`)}.
          </p>
        )),
      )}
      <Zone title="Emblems" cards={emblems} />
    </Sheet>
  );
}

/** It finds the card among those now in view, so it closes with the curtain. */
export function Reader(props: ReaderProps): JSX.Element | null {
  const { situation, id, onClose } = props;
  const { table, players } = situation;
  if (players[id] !== undefined) return <Zones {...props} />;
  const card = cardAt(situation, id);
  if (!card) return null;
  const permanent = permanentAt(table, id);
  const spell = table.stack.find((other) => other.id === id);
  const host = permanent?.attachedTo ?? null;
  const state = [
    ...(permanent ? stateOf(permanent) : []),
    host !== null && `on ${nameAt(situation, host)}`,
    spell?.way,
    spell?.label,
    spell && spell.x !== null && `X = ${spell.x}`,
    spell?.targets.length &&
      `targets ${listed(spell.targets.map((target) => nameAt(situation, target) || "something gone"))}`,
  ].filter((part) => typeof part === "string" && part !== "") as string[];
  return (
    <Sheet title={card.face.name} onClose={onClose}>
      {state.length > 0 && (
        <ul class="present-state" aria-label="As it is now">
          {state.map((part) => {
            const Icon = KEYWORD_ICONS[part];
            return (
              <li key={part}>
                {Icon && <Icon size="1em" />}
                <RulesText text={part} />
              </li>
            );
          })}
        </ul>
      )}
      <div class="zoom">{magicFace(card.face, "large")}</div>
      <Zone title="Attached" cards={table.battlefield.filter(({ attachedTo }) => attachedTo === id)} />
      <Zone
        title="Exiled by it"
        cards={table.exile.filter((other) => permanent?.exiled.includes(other.id))}
      />
    </Sheet>
  );
}
