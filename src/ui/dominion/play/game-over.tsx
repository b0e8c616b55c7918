import "./game-over.css";
import type { JSX } from "preact";
import type { DominionPlay, Outcome } from "../../../dominion/play/public.ts";
import { sumOf } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import { Screen, Scroll } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { who } from "../../table/names.ts";
import { Swings } from "../../table/swings.tsx";
import { Hands } from "../hands.tsx";
import { Standings } from "../standings.tsx";
import { copiesOf, facesOf } from "./cards.tsx";
import { NextGame } from "./next-game.tsx";
import { PointsChart } from "./points-chart.tsx";
import { GameTools } from "./tools.tsx";

const ENDINGS: Readonly<Record<Exclude<Outcome["endedBy"], "concession">, string>> = {
  provinces: "The Provinces ran out.",
  colonies: "The Colonies ran out.",
  piles: "Three piles counted as empty.",
  "turn-limit": "Nobody could end the game, so it was scored as it stood.",
};

/** Such as "30 from Province, 3 from Estate and 12 from tokens." */
function pointsInWords(deck: Outcome["seats"][number]["deck"], total: number): string {
  const sources = [...deck, { name: "tokens", points: total - sumOf(deck, ({ points }) => points) }]
    .filter(({ points }) => points !== 0)
    .map(({ name, points }) => `${String(points).replace("-", "−")} from ${name}`);
  return `${listed(sources) || "No points"}.`;
}

export function GameOver({
  outcome,
  ...tools
}: BoardProps<DominionPlay> & { readonly outcome: Outcome }): JSX.Element {
  const { draft, table, hasGameCoach } = tools.scene;
  return (
    <Screen title="Game over" tools={<GameTools {...tools} />}>
      <Scroll>
        <Standings
          draft={draft}
          points={outcome.seats.map(({ points }) => points)}
          winners={outcome.winners}
          remark={
            outcome.endedBy === "concession"
              ? `${who(draft, table.active)} conceded.`
              : ENDINGS[outcome.endedBy]
          }
          isConceded={outcome.endedBy === "concession"}
        />
        <PointsChart draft={draft} outcome={outcome} />
        {hasGameCoach && <Swings draft={draft} />}
        {outcome.seats.map(({ deck, turns, points: total }, seat) => (
          <section key={seat}>
            <h2 class="heading">
              {who(draft, seat)} <span class="badge">{count(turns, "turn")}</span>
            </h2>
            <p class="muted points-from">{pointsInWords(deck, total)}</p>
            <Hands
              hands={[
                {
                  label: "Scoring",
                  cards: facesOf(table, copiesOf(deck.filter(({ points }) => points !== 0))),
                },
                {
                  label: "The rest",
                  cards: facesOf(table, copiesOf(deck.filter(({ points }) => points === 0))),
                },
              ]}
            />
          </section>
        ))}
      </Scroll>
      <NextGame scene={tools.scene} outcome={outcome} />
    </Screen>
  );
}
