import type { JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { DominionPlay, PileView, PlayMove } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import { Button } from "../../kit/button.tsx";
import type { BoardProps } from "../../table/board.ts";
import { Decision } from "../../table/decision.tsx";
import { whose } from "../../table/names.ts";
import { Thinking } from "../../table/thinking.tsx";
import { useChoice } from "../../table/use-choice.ts";
import { tallied } from "../hands.tsx";
import { facesOf, Token } from "./cards.tsx";
import { EndTurn } from "./end-turn.tsx";

/** A card that was tapped: in the hand, where it is played, or on a pile, where it is bought. */
interface Chosen {
  readonly kind: "play" | "buy";
  readonly face: Pile;
}

/** The Supply and the holder's hand. A first tap reads a card, and a second plays or buys it. */
export function Turn({ scene, table }: BoardProps<DominionPlay>): JSX.Element {
  const { draft, own, table: view } = scene;
  const [chosen, choose] = useChoice<Chosen>(draft.sequence);
  const moves = own?.moves ?? [];
  const make = (move: PlayMove): void => void table.play(draft.sequence, move);
  const moveFor = ({ kind, face }: Chosen): PlayMove | undefined =>
    moves.find((move) => move.kind === kind && move.card === face.name);

  // A purchase ends the playing of cards, so one that would waste some needs the button, which says so.
  const skipsCards = (kind: Chosen["kind"]): boolean =>
    kind === "buy" && moves.some((move) => move.kind === "play");

  const token = (kind: Chosen["kind"], face: Pile, amount?: [string, string]): JSX.Element => {
    // Copper and Curse can always be bought, which is no reason to light them.
    const move = moveFor({ kind, face });
    const isChosen = chosen?.kind === kind && chosen.face.name === face.name;
    const tap = (): void =>
      isChosen && move && !skipsCards(kind) ? make(move) : choose(isChosen ? undefined : { kind, face });
    return (
      <Token
        key={face.name}
        face={face}
        amount={amount}
        live={!!move && (kind === "play" || face.cost.coins > 0)}
        chosen={isChosen}
        onTap={tap}
      />
    );
  };
  const piles = (label: string, views: readonly PileView[]): JSX.Element => (
    <section aria-label={label}>
      <h2>{label}</h2>
      <ul class="tokens">
        {views.flatMap(({ name, left }) =>
          facesOf(view, [name]).map((face) =>
            token("buy", face, [left > 0 ? String(left) : "none", `${left} left`]),
          ),
        )}
      </ul>
    </section>
  );

  const shopper = own?.seat ?? view.active;
  const chosenMove = chosen && moveFor(chosen);
  const treasures = moves.find(({ kind }) => kind === "play-treasures");
  const hasAction = facesOf(
    view,
    moves.flatMap((move) => (move.kind === "play" ? [move.card] : [])),
  ).some(({ types }) => types.includes("Action"));
  const hasUse = moves.some(
    (move) =>
      move.kind === "play" ||
      (move.kind === "buy" && facesOf(view, [move.card]).some(({ cost }) => cost.coins > 0)),
  );
  return (
    <>
      <div class="scroll market">
        {piles("Shared piles", view.shared)}
        {piles(`${whose(draft, shopper)} piles`, at(view.seats, shopper).piles)}
      </div>
      {own && (
        <section class="own-hand" aria-label="Your hand">
          <p class="reading" aria-live="polite">
            {chosen ? (
              <>
                <b>{chosen.face.name}.</b> {chosen.face.text}
              </>
            ) : (
              <b>Your hand{own.view.hand.length === 0 && " is empty"}</b>
            )}
          </p>
          <ul class="tokens">
            {tallied(facesOf(view, own.view.hand)).map(([face, copies]) =>
              token("play", face, copies > 1 ? [`×${copies}`, `${copies} copies`] : undefined),
            )}
          </ul>
        </section>
      )}
      <footer class="actions">
        {moves.length === 0 && <Thinking draft={draft} />}
        {moves.length > 0 && (
          <EndTurn
            about={draft.sequence}
            isAllThatIsLeft={!chosenMove && !hasUse}
            waste={own?.view.leftToDo ?? null}
            onEnd={() => make({ kind: "end-turn" })}
          />
        )}
        {moves.length > 0 && chosen && chosenMove && (
          <Button look="primary" onClick={() => make(chosenMove)}>
            {chosen.kind === "play" ? "Play" : "Buy"} {chosen.face.name}
            {skipsCards(chosen.kind) && <small>skips cards in your hand</small>}
          </Button>
        )}
        {hasUse && !chosenMove && (
          <Decision
            look={hasAction ? undefined : "primary"}
            about={view.account.length}
            disabled={!treasures}
            onClick={() => treasures && make(treasures)}
          >
            {treasures ? "Play Treasures" : hasAction ? "Tap an Action" : "Tap a pile to buy"}
            {treasures && hasAction && <small>skips your Actions</small>}
          </Decision>
        )}
      </footer>
    </>
  );
}
