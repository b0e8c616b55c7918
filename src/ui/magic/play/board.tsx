import "../../table/pieces.css";
import "./board.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Id, MagicPlay, Move, Step } from "../../../magic/play/public.ts";
import { peopleOf } from "../../../protocol/draft.ts";
import { Button } from "../../kit/button.tsx";
import { StepperRow } from "../../kit/fields.tsx";
import { isSideways, isTablet } from "../../kit/room.ts";
import { Screen } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { Buttons, Options } from "../../table/choices.tsx";
import { Curtain } from "../../table/curtain.tsx";
import { isBot, nameOf, who, whose } from "../../table/names.ts";
import { useHint } from "../../table/use-hint.tsx";
import { useLongPress } from "../../table/use-long-press.ts";
import { useTip } from "../../table/use-tip.ts";
import { Warning } from "../../table/warning.tsx";
import { useChoice } from "../../use-choice.ts";
import { RulesText } from "../mana.tsx";
import { Arrows, linksOn } from "./arrows.tsx";
import { Battlefield } from "./battlefield.tsx";
import { Centre } from "./centre.tsx";
import { decide } from "./decide.ts";
import type { Outcome, Plan, Situation } from "./decision.ts";
import { Hand, Tray } from "./dock.tsx";
import { GameOver } from "./game-over.tsx";
import { PlayerRow } from "./player-row.tsx";
import { Reader } from "./reader.tsx";
import { recapOf, sentences } from "./story.ts";
import { tipsFor } from "./tips.ts";
import { GameTools } from "./tools.tsx";
import { usePace } from "./use-pace.ts";

const STEP_NAMES: Partial<Record<Step, string>> = {
  "first main": "main phase",
  "beginning of combat": "combat",
  "declare attackers": "attack",
  "declare blockers": "blocks",
  "first-strike damage": "first strike",
  "combat damage": "damage",
};

const draw = (text: string): JSX.Element => <RulesText text={text} />;

export function Board({ scene, table }: BoardProps<MagicPlay>): JSX.Element {
  const { shown, moment, skip } = usePace(scene);
  const { draft, curtained } = scene;
  const { toAct } = draft;
  // While a bot considers a response, the last decision stays drawn, as it does while any move is being saved.
  const { toAct: decider, sequence } = shown.draft;
  const game = shown.table;
  const isDeciding = !moment && decider !== null && !isBot(draft, decider);
  // Whatever was begun or opened goes when the game moves on, or the curtain moves.
  const about = `${sequence} ${scene.own?.seat}`;
  const [plan = {}, setPlan] = useChoice<Plan>(about);
  const [refusal, setRefusal] = useChoice<string>(about);
  const [warned, setWarned] = useChoice<{ moves: readonly Move[]; warning?: string }>(about);
  const [reading, setReading] = useChoice<Id>(scene.own?.seat);
  const [isLooking, setLooking] = useState(false);
  const [hintButton, hintBox] = useHint(draft, scene.own?.seat, { draw });
  const longPress = useLongPress("data-ids", (ids) => setReading(Number.parseInt(ids, 10)));
  const players = [0, 1].map((seat) => who(draft, seat));
  // Between two people the sides change places in the style sheet alone.
  const [first = 0, second] = peopleOf(draft.players);
  const isPassed = second !== undefined;
  const looker = isPassed ? toAct : first;
  const near = isPassed ? (scene.own?.seat ?? game.active) : first;
  const view = shown.own?.view ?? null;
  const situation: Situation = { table: game, view, seat: decider ?? near, players };
  const decision = isDeciding ? decide(situation, plan) : null;
  const tip = useTip(nameOf(draft, situation.seat), `${about} ${isDeciding} ${!plan.casting}`, () =>
    decision ? tipsFor(situation, plan, decision) : {},
  );
  if (game.ending && !isLooking)
    return <GameOver scene={scene} table={table} ending={game.ending} onLook={() => setLooking(true)} />;

  const { marks, tray } = decision ?? {};
  const links = [...linksOn(game), ...(decision?.links ?? [])];

  const play = async (moves: readonly Move[]): Promise<void> => {
    setWarned(undefined);
    for (const [place, move] of moves.entries()) if (!(await table.play(sequence + place, move))) return;
  };
  const follow = (outcome: Outcome): unknown => {
    if (shown !== scene && !("read" in outcome)) return;
    setRefusal("refusal" in outcome ? outcome.refusal : undefined);
    if ("plan" in outcome) setPlan(outcome.plan);
    if ("read" in outcome) setReading(outcome.read);
    return "moves" in outcome && (outcome.warning ? setWarned(outcome) : play(outcome.moves));
  };
  const lift = async (seat: number): Promise<void> => {
    if (decision?.hold !== "start" || (await table.play(sequence, { kind: "pass" })))
      await table.reveal(seat);
  };
  const onTap = (id: Id): unknown => moment || follow(decision?.tap?.(id) ?? { read: id });

  const asked =
    decision?.prompt && isPassed && !view
      ? `${players[situation.seat]}: ${decision.prompt}`
      : decision?.prompt;
  const hasOptions = !!decision && (decision.options?.length ?? 0) + (decision.amounts?.length ?? 0) > 0;
  const title =
    game.turn === 0
      ? "Opening hands"
      : `${whose(draft, game.active)} turn:\n${STEP_NAMES[game.step] ?? game.step}`;
  const sideOf = (seat: number): "near" | "far" => (seat === near ? "near" : "far");
  const row = (seat: number): JSX.Element => (
    <PlayerRow
      table={game}
      seat={seat}
      side={sideOf(seat)}
      name={players[seat] ?? ""}
      marks={marks}
      onTap={onTap}
      onZones={() => setReading(seat)}
    />
  );
  const field = (seat: number): JSX.Element => (
    <Battlefield
      table={game}
      seat={seat}
      side={sideOf(seat)}
      label={`${whose(draft, seat)} battlefield`}
      marks={marks}
      links={links}
      onTap={onTap}
    />
  );
  return (
    <Screen
      wide
      slim
      title={title}
      tools={
        <>
          {hintButton}
          <GameTools scene={scene} table={table} />
        </>
      }
    >
      {hintBox}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the Skip button is the way for keys */}
      <div
        class="board game-table duel"
        data-tray={!!tray}
        {...longPress}
        onClick={moment ? skip : undefined}
      >
        <div class="felt" />
        {row(1 - first)}
        {field(1 - first)}
        <Centre
          table={game}
          headline={
            refusal ??
            (moment
              ? sentences(moment.entries, players)
              : (asked ?? (decider === null ? "" : `${players[decider]} is playing…`)))
          }
          isRefusal={!!refusal}
          tip={tip}
          card={decision?.card}
          hidesText={!!tray && tray.length > 4}
          recap={
            moment || decision?.card || refusal
              ? ""
              : recapOf(game, players, isTablet.value ? (isSideways.value ? 8 : 2) : 1)
          }
          marks={marks}
          onTap={onTap}
        />
        {field(first)}
        {row(first)}
        {tray && <Tray key={about} offers={tray} canPeek={game.turn > 0} follow={follow} />}
        <div class="dock">
          {hasOptions && (
            <Options choices={decision.options ?? []} follow={follow} draw={draw}>
              {decision.amounts?.map(({ set, ...amount }, place) => (
                <StepperRow key={place} {...amount} onChange={(value) => follow({ plan: set(value) })} />
              ))}
            </Options>
          )}
          {view && !hasOptions && game.turn > 0 && (
            <Hand situation={situation} view={view} marks={marks} onTap={onTap} />
          )}
          {curtained && !view && toAct !== null && looker !== null && (
            <Curtain
              key={`${looker} ${decision?.hold === "start"}`}
              name={nameOf(draft, looker)}
              verb={decision?.hold}
              isOptional={isPassed && !!decision && !decision.hold}
              onLift={() => lift(looker)}
            />
          )}
        </div>
        <footer class="actions">
          {decision && <Buttons choices={decision.buttons} about={sequence} follow={follow} draw={draw} />}
          {moment && (
            <Button look="quiet" onClick={skip}>
              Skip
            </Button>
          )}
          {game.ending && <Button onClick={() => setLooking(false)}>Back to the result</Button>}
        </footer>
        <Arrows links={tray ? [] : links} />
      </div>
      {reading !== undefined && (
        <Reader situation={situation} id={reading} onClose={() => setReading(undefined)} />
      )}
      {warned && (
        <Warning onGo={() => play(warned.moves)} onClose={() => setWarned(undefined)}>
          {warned.warning}
        </Warning>
      )}
    </Screen>
  );
}
