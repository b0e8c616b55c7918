import "../../table/pieces.css";
import "./board.css";
import type { JSX } from "preact";
import type { DominionPlay, PlayMove } from "../../../dominion/play/public.ts";
import { range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { Screen } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { Buttons } from "../../table/choices.tsx";
import { Curtain } from "../../table/curtain.tsx";
import { isBot, nameOf, whose } from "../../table/names.ts";
import { Thinking } from "../../table/thinking.tsx";
import { useHint } from "../../table/use-hint.tsx";
import { useLongPress } from "../../table/use-long-press.ts";
import { Warning } from "../../table/warning.tsx";
import { useChoice } from "../../use-choice.ts";
import { controlsOf } from "./answers.ts";
import type { OnTap } from "./cards.tsx";
import { Asked, Centre } from "./centre.tsx";
import type { Outcome } from "./controls.ts";
import { Hand, Tray } from "./dock.tsx";
import { GameOver } from "./game-over.tsx";
import { beside, NearSeat, Rivals } from "./players.tsx";
import { CardSheet, EndingSheet, SeatSheet } from "./sheets.tsx";
import { Supply } from "./supply.tsx";
import { GameTools } from "./tools.tsx";
import { useGains } from "./use-gains.ts";
import { useRoom } from "./use-room.ts";

type Opened = { readonly card: string; readonly isPile?: boolean } | { readonly seat: Seat } | "ending";

/** Whoever holds the phone, or else the person who will next. */
function nearSeat({ draft, own, table }: Scene<DominionPlay>): Seat {
  const seats = draft.players.length;
  const order = [draft.toAct ?? 0, ...range(seats).map((place) => (table.active + place) % seats)];
  return own?.seat ?? order.find((seat) => !isBot(draft, seat)) ?? 0;
}

function Table({ scene, table }: BoardProps<DominionPlay>): JSX.Element {
  const { draft, own, table: game } = scene;
  const { sequence, toAct } = draft;
  // Whatever was begun goes when the game moves on, and whatever was opened when the curtain does.
  const about = `${sequence} ${own?.seat}`;
  const [picks = [], setPicks] = useChoice<readonly number[]>(about);
  const [warned, setWarned] = useChoice<{ move: PlayMove; warning?: string }>(about);
  const [opened, open] = useChoice<Opened>(own?.seat);
  const [hintButton, hintBox, hint] = useHint(draft, own?.seat, {
    meanwhile: "The coach is working out a plan…",
  });
  const [board, room] = useRoom<HTMLDivElement>();
  const longPress = useLongPress("data-card", (card) => open({ card }));
  useGains(board, game);

  const near = nearSeat(scene);
  const controls = controlsOf(game, own, picks);
  const decision = own?.view.decision ?? null;
  const hasTray = controls.tray.length + controls.options.length > 0;
  const close = (): void => open(undefined);
  const follow = (outcome: Outcome): unknown => {
    close();
    if ("picks" in outcome) return setPicks(outcome.picks);
    return outcome.warning ? setWarned(outcome) : table.play(sequence, outcome.move);
  };
  const onTap: OnTap = (card, control) => (control ? follow(control.outcome) : open({ card }));
  // A doubtful purchase shows the card, since the tap may have been meant to read it.
  const onPile: OnTap = (card, control) =>
    control && !("warning" in control.outcome && control.outcome.warning)
      ? follow(control.outcome)
      : open({ card, isPile: true });

  const players = { scene, near, onOpen: (seat: Seat) => open({ seat }) };
  const turn = game.log.at(-1);
  const isBotToAct = toAct === null || isBot(draft, toAct);
  const isCurtained = !own && !isBotToAct;
  // A run of plays may be tapped through, but the buttons wait out a double tap when their meaning changes.
  const stage = decision
    ? about
    : `${game.log.length} ${own?.seat} ${isBotToAct} ${draft.undos} ${game.phase}`;
  return (
    <Screen
      wide
      slim
      title={`${whose(draft, game.active)} ${turn?.isExtra ? "extra turn" : `turn: round ${turn?.number}`}`}
      tools={
        <>
          {scene.hasGameCoach && hintButton}
          <GameTools scene={scene} table={table} />
        </>
      }
    >
      <div ref={board} class="board game-table realm" data-belongings={!!beside(scene, near)} {...longPress}>
        <div class="felt" />
        {room && <Rivals {...players} room={room} onTap={onTap} />}
        <Supply
          table={game}
          seat={near}
          whose={whose(draft, near)}
          width={room?.width ?? 0}
          hinted={hint?.pile}
          controls={controls.piles}
          onTap={onPile}
        />
        <Centre
          scene={scene}
          near={near}
          decision={hasTray ? null : decision}
          onTap={onTap}
          onEnding={() => open("ending")}
        />
        {decision && hasTray && (
          <Tray key={about} table={game} controls={controls} onTap={onTap} follow={follow}>
            <Asked scene={scene} decision={decision} />
          </Tray>
        )}
        <NearSeat {...players} />
        {hintBox}
        <div class="dock" data-curtained={isCurtained}>
          {own && <Hand table={game} cards={own.view.hand} controls={controls.hand} onTap={onTap} />}
          {isCurtained && (
            <Curtain key={toAct} name={nameOf(draft, toAct)} onLift={() => table.reveal(toAct)} />
          )}
        </div>
        <footer class="actions">
          {isBotToAct && <Thinking draft={draft} />}
          <Buttons choices={controls.buttons} about={stage} follow={follow} />
        </footer>
      </div>
      {opened === "ending" && <EndingSheet scene={scene} onClose={close} />}
      {typeof opened === "object" &&
        ("seat" in opened ? (
          <SeatSheet scene={scene} seat={opened.seat} onClose={close} />
        ) : (
          <CardSheet
            scene={scene}
            name={opened.card}
            near={near}
            purchase={opened.isPile && !decision ? controls.piles.get(opened.card)?.outcome : undefined}
            follow={follow}
            onClose={close}
          />
        ))}
      {warned && (
        <Warning onGo={() => follow({ move: warned.move })} onClose={() => setWarned(undefined)}>
          {warned.warning}
        </Warning>
      )}
    </Screen>
  );
}

export function Board(props: BoardProps<DominionPlay>): JSX.Element {
  const { outcome } = props.scene.table;
  return outcome ? <GameOver {...props} outcome={outcome} /> : <Table {...props} />;
}
