import type { JSX } from "preact";
import { type Booster, type BoosterMove, PICKS_PER_ROUND, ROUNDS } from "../../../dominion/booster/public.ts";
import { byPrice, type Pile } from "../../../dominion/cards/pile.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Own, Scene } from "../../../protocol/draft.ts";
import { GuardedButton } from "../../kit/button.tsx";
import { CardGrid, type Mark } from "../../kit/card-grid.tsx";
import { isTablet } from "../../kit/room.ts";
import type { BoardProps } from "../../table/board.ts";
import { Curtain } from "../../table/curtain.tsx";
import { Drafted } from "../../table/drafted.tsx";
import { isBot, nameOf, whose } from "../../table/names.ts";
import { Seats, Waiting } from "../../table/seats.tsx";
import { TableScreen } from "../../table/table-screen.tsx";
import { useChoice } from "../../use-choice.ts";
import { AfterDraft } from "../after/after-draft.tsx";
import { Hands } from "../hands.tsx";
import { pileFace } from "../pile-face.tsx";
import { BoosterGuide } from "./guide.tsx";

const LAST_CARD: Readonly<Record<number, string>> = {
  2: "Take one card and discard one.",
  3: "A pack’s last card is discarded.",
  4: "A pack’s last card is yours without a choice.",
};

function Mat({ scene: { draft, table, own } }: { readonly scene: Scene<Booster> }): JSX.Element {
  const players = draft.players.length;
  return (
    <section class="felt mat dominion-mat" aria-label="The table">
      <Seats draft={draft} sizes={table.handSizes} />
      <p class="recap">
        <b>
          Pack {table.round + 1} of {ROUNDS}, pick {table.passes + 1} of {PICKS_PER_ROUND}
          {players > 2 && `, passing ${table.round === 0 ? "left" : "right"}`}.
        </b>
        <br />
        {LAST_CARD[players]}
      </p>
      {own && !isTablet.value && <Hands hands={[{ label: "Yours", cards: own.view.hand }]} />}
    </section>
  );
}

interface PackProps {
  readonly own: Own<Booster>;
  readonly about: number;
  readonly onMove: (move: BoosterMove) => void;
}

/** The first card tapped is taken, and with two players the second is discarded. A tap on either frees it. */
function Pack({ own: { view, moves }, about, onMove }: PackProps): JSX.Element {
  const [choice = {}, choose] = useChoice<{ card?: string; discard?: string }>(about);
  const discards = moves.some((move) => "discard" in move);
  const tap = ({ name }: Pile): void => {
    const others = view.pack.filter((other) => other.name !== name);
    if (!discards) choose({ card: name });
    else if (others.length === 1) choose({ card: name, discard: others[0]?.name });
    else if (name === choice.card) choose({ discard: choice.discard });
    else if (name === choice.discard) choose({ card: choice.card });
    else choose(choice.card ? { ...choice, discard: name } : { ...choice, card: name });
  };
  const markOf = ({ name }: Pile): Mark | undefined =>
    name === choice.card
      ? { text: "Take" }
      : name === choice.discard
        ? { text: "Discard", against: true }
        : undefined;
  const move = moves.find(
    (legal) => legal.card === choice.card && (!("discard" in legal) || legal.discard === choice.discard),
  );
  return (
    <>
      <section key={about} class="face-up" aria-label="Your pack">
        <CardGrid
          cards={view.pack.toSorted(byPrice)}
          face={pileFace}
          size="medium"
          markOf={markOf}
          onTap={tap}
        />
      </section>
      {isTablet.value && (
        <Drafted whose="Your" cards={view.hand.toSorted(byPrice)} face={pileFace} size="tile" />
      )}
      <footer class="actions">
        <GuardedButton look="primary" about={about} disabled={!move} onClick={() => move && onMove(move)}>
          {move ? `Take ${move.card}` : choice.card ? "Now tap a card to discard" : "Tap a card to take"}
          {move && "discard" in move && <small>and discard {move.discard}</small>}
        </GuardedButton>
      </footer>
    </>
  );
}

function NearSide({ scene, table, toAct }: BoardProps<Booster> & { readonly toAct: Seat }): JSX.Element {
  const { draft, own } = scene;
  const name = nameOf(draft, toAct);
  if (own?.seat === toAct)
    return <Pack own={own} about={draft.sequence} onMove={(move) => table.play(draft.sequence, move)} />;
  if (isBot(draft, toAct))
    return <Waiting cards={scene.table.packSizes[toAct] ?? 0}>{`${name} is choosing…`}</Waiting>;
  return <Curtain key={toAct} name={name} onLift={() => table.reveal(toAct)} />;
}

export function Board(props: BoardProps<Booster>): JSX.Element {
  const { draft, table } = props.scene;
  const text = draft.players.length === 2 ? "took a card and discarded one" : "took a card";
  const frame = {
    ...props,
    history: table.history.map((seat) => ({ seat, text })),
    guide: <BoosterGuide />,
  };
  if (draft.toAct === null) return <AfterDraft {...frame} discarded={table.revealed?.discarded} />;
  return (
    <TableScreen {...frame} title={`${whose(draft, draft.toAct)} pick`} mat={<Mat scene={props.scene} />}>
      <NearSide {...props} toAct={draft.toAct} />
    </TableScreen>
  );
}
