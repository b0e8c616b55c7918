import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DominionPlay, Outcome } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import { type Player, peopleOf, type Scene } from "../../../protocol/draft.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { saveBotLevel, withLevel } from "../../setup/bot-level.ts";
import { AfterGame, NextLevel, useEntry } from "../../table/after-game.tsx";
import { isBasic } from "./cards.tsx";

/** The same piles again. As the rulebook has it, a lone winner plays last. */
function rematch(
  { draft, options, table }: Scene<DominionPlay>,
  { winners }: Outcome,
  players: readonly Player[],
): Promise<Result<string>> {
  const { format, follows, cardsName } = draft;
  const firstSeat = ((winners.length === 1 ? at(winners, 0) : options.firstSeat) + 1) % players.length;
  const source = { name: cardsName, cards: table.faces.filter((face) => !isBasic(face)) };
  return engine.startDraft({ format, follows, players, options: { ...options, firstSeat }, source });
}

interface NextGameProps {
  readonly scene: Scene<DominionPlay>;
  readonly outcome: Outcome;
}

export function NextGame({ scene, outcome }: NextGameProps): JSX.Element {
  const { draft } = scene;
  const entry = useEntry(draft);
  const [level, setLevel] = useState<string>();
  const players = level ? withLevel(draft.players, level) : draft.players;
  const isQuick = !draft.follows && players.length === 2 && peopleOf(players).length === 1;
  const deal = async (): Promise<Result<string>> =>
    (await import("../setup/quick-game.ts")).startQuickGame(players);
  const choose = (chosen: string): void => {
    setLevel(chosen);
    void saveBotLevel("dominion", chosen);
  };
  return (
    <AfterGame
      game={draft}
      entry={entry}
      next={{
        label: "Rematch",
        hint: isQuick ? "same piles" : undefined,
        start: () => rematch(scene, outcome, players),
      }}
      fresh={isQuick ? { hint: "new piles", start: deal } : undefined}
    >
      {isQuick && <NextLevel level={players.find(({ bot }) => bot)?.bot} onChange={choose} />}
    </AfterGame>
  );
}
