/** What a tap or a long press opens: a card, a seat, or the trash and the ending. */
import "./sheets.css";
import type { JSX } from "preact";
import { type DominionPlay, PILES_TO_END, type PlayTable } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { GuardedButton } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { who } from "../../table/names.ts";
import { tallied } from "../hands.tsx";
import { pileFace } from "../pile-face.tsx";
import { copiesOf, facesOf } from "./cards.tsx";
import type { Outcome } from "./controls.ts";
import type { Follow } from "./dock.tsx";
import { endingRule } from "./guide.tsx";
import { zonesInWords } from "./seat-row.tsx";
import { pileInWords } from "./supply.tsx";

interface SheetProps {
  readonly scene: Scene<DominionPlay>;
  readonly onClose: () => void;
}

interface CardSheetProps extends SheetProps {
  readonly name: string;
  readonly near: Seat;
  /** Set if it can be bought now. */
  readonly purchase: Outcome | undefined;
  readonly follow: Follow;
}

export function CardSheet({
  scene: { table },
  name,
  near,
  purchase,
  follow,
  onClose,
}: CardSheetProps): JSX.Element {
  const pile = [...table.shared, ...at(table.seats, near).piles].find((other) => other.name === name);
  const { move, warning } = purchase && "move" in purchase ? purchase : { move: null, warning: "" };
  const buy = move && (
    <GuardedButton about={name} look={warning ? undefined : "primary"} onClick={() => follow({ move })}>
      Buy {name}
      {warning && " anyway"}
    </GuardedButton>
  );
  return (
    <Sheet title={name} actions={buy} onClose={onClose}>
      {warning && <p class="callout">{warning}</p>}
      <div class="zoom read-card">{facesOf(table, [name]).map((face) => pileFace(face, "large"))}</div>
      {pile && <p class="muted centred">Its pile: {pileInWords(pile, table)}.</p>}
    </Sheet>
  );
}

interface ZoneProps {
  readonly table: PlayTable;
  readonly title: string;
  readonly cards: readonly string[];
  /** How many of a card to say that there are, if not as many as `cards` holds. */
  readonly amountOf?: (name: string) => string;
}

function Zone({ table, title, cards, amountOf }: ZoneProps): JSX.Element | null {
  return cards.length === 0 ? null : (
    <section class="stack" aria-label={title}>
      <h3 class="heading">{title}</h3>
      <ul class="card-grid counted" data-size="small">
        {tallied(facesOf(table, cards)).map(([face, copies]) => (
          <li key={face.name}>
            {pileFace(face, "small")}
            <b class="card-badge">{amountOf?.(face.name) ?? `×${copies}`}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SeatSheet({
  scene: { draft, table, own },
  seat,
  onClose,
}: SheetProps & { readonly seat: Seat }): JSX.Element {
  const player = at(table.seats, seat);
  const view = own?.seat === seat ? own.view : null;
  const { piles, inPlay, pointTokens, tokens } = player;
  const points = view?.points ?? player.points;
  const owned = copiesOf(view?.owned ?? []);
  return (
    <Sheet title={who(draft, seat)} onClose={onClose}>
      <p>
        {points === null
          ? "Cards were passed in secret, so the points are not known"
          : count(points, "point")}
        {pointTokens > 0 && `, with ${pointTokens} in tokens`}. {zonesInWords(player)}.{" "}
        {tokens.map(({ name, copies }) => `${count(copies, `${name} token`)}. `)}
        {!!view?.topOfDeck.length && `On top of the deck: ${listed(view.topOfDeck)}.`}
      </p>
      <Zone
        table={table}
        title="Private piles"
        cards={piles.map(({ name }) => name)}
        amountOf={(name) => `${piles.find((pile) => pile.name === name)?.left} left`}
      />
      <Zone table={table} title="In play" cards={inPlay} />
      {(view ?? player).mats.map(({ name, size, cards }) =>
        cards.length > 0 ? (
          <Zone key={name} table={table} title={name} cards={cards} />
        ) : (
          <p key={name}>
            <b>{name}:</b> {count(size, "card")} face down.
          </p>
        ),
      )}
      <Zone table={table} title={`All ${owned.length} cards`} cards={owned} />
    </Sheet>
  );
}

export function EndingSheet({ scene: { table, options }, onClose }: SheetProps): JSX.Element {
  const empty = [...table.shared, ...table.seats.flatMap(({ piles }) => piles)]
    .filter(({ left, countsToEnd }) => left === 0 && countsToEnd)
    .map(({ name }) => name);
  return (
    <Sheet title={`${table.emptyPiles} of ${PILES_TO_END} piles empty`} onClose={onClose}>
      <p>
        {empty.length > 0 && <b>Empty: {listed(empty)}. </b>}
        {endingRule(options.ending, options.colonies)}
      </p>
      {table.tokens.map(({ name, copies }) => (
        <p key={name}>
          The {name} mat has {count(copies, "token")}.
        </p>
      ))}
      {table.trash.length === 0 && <p class="muted">The trash is empty.</p>}
      <Zone table={table} title="Trash" cards={copiesOf(table.trash)} />
    </Sheet>
  );
}
