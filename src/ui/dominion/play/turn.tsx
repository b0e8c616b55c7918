import type { JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { DominionPlay, PileView, PlayMove } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import type { BoardProps } from "../../table/board.ts";
import { whose } from "../../table/names.ts";
import { Thinking } from "../../table/thinking.tsx";
import { useChoice } from "../../use-choice.ts";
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
  const make = (move: PlayMove | undefined): void => void (move && table.play(draft.sequence, move));
  const treasures = moves.find(({ kind }) => kind === "play-treasures");
  const hasAction = facesOf(
    view,
    moves.flatMap((move) => (move.kind === "play" ? [move.card] : [])),
  ).some(({ types }) => types.includes("Action"));
  const shopper = own?.seat ?? view.active;
  const inReach = [...view.shared, ...at(view.seats, shopper).piles].filter(
    ({ cost, left }) => left > 0 && cost <= (own?.view.coinsInReach ?? 0),
  );

  /** A purchase first plays the Treasures in hand. Undefined if the card cannot be played or bought. */
  const moveOn = ({ kind, face: { name } }: Chosen): PlayMove | undefined =>
    kind === "buy" && treasures && inReach.some((pile) => pile.name === name)
      ? { kind: "play-and-buy", card: name }
      : moves.find((move) => move.kind === kind && move.card === name);
  // A purchase ends the playing of Actions, so one that would waste some needs the button, which says so.
  const skipsActions = (kind: Chosen["kind"]): boolean => kind === "buy" && hasAction;

  const token = (kind: Chosen["kind"], face: Pile, amount?: [string, string]): JSX.Element => {
    const move = moveOn({ kind, face });
    const isOpen = move !== undefined && !skipsActions(kind);
    const isChosen = chosen?.kind === kind && chosen.face.name === face.name;
    const tap = (): void => (isChosen && isOpen ? make(move) : choose(isChosen ? undefined : { kind, face }));
    return (
      <Token
        key={face.name}
        face={face}
        amount={amount}
        // Copper and Curse can always be bought, which is no reason to light them.
        live={isOpen && (kind === "play" || face.cost.coins > 0)}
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

  const chosenMove = chosen && moveOn(chosen);
  const isSet = chosenMove !== undefined;
  const hasUse = moves.length > 0 && (hasAction || !!treasures || inReach.some(({ cost }) => cost > 0));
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
            isAllThatIsLeft={!isSet && !hasUse}
            waste={own?.view.leftToDo ?? null}
            onEnd={() => make({ kind: "end-turn" })}
          />
        )}
        {chosen && isSet && (
          <Button look="primary" onClick={() => make(chosenMove)}>
            {chosen.kind === "play" ? "Play" : "Buy"} {chosen.face.name}
            {skipsActions(chosen.kind) && <small>skips your Actions</small>}
          </Button>
        )}
        {hasUse && !isSet && (
          <GuardedButton
            look={hasAction ? undefined : "primary"}
            about={view.account.length}
            disabled={!treasures}
            onClick={() => make(treasures)}
          >
            {treasures ? "Play Treasures" : hasAction ? "Tap an Action" : "Tap a pile to buy"}
            {treasures && hasAction && <small>skips your Actions</small>}
          </GuardedButton>
        )}
      </footer>
    </>
  );
}
