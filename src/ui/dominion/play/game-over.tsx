import type { JSX } from "preact";
import type { DominionPlay, Outcome } from "../../../dominion/play/public.ts";
import { count } from "../../../engine/words.ts";
import { Screen, Scroll } from "../../kit/screen.tsx";
import { who } from "../../table/names.ts";
import { PlayAgainBar } from "../../table/play-again.tsx";
import { TableTools, type ToolsProps } from "../../table/table-screen.tsx";
import { Hands } from "../hands.tsx";
import { Standings } from "../standings.tsx";
import { copiesOf, facesOf } from "./cards.tsx";
import { PointsChart } from "./points-chart.tsx";

const ENDINGS: Readonly<Record<Outcome["endedBy"], string>> = {
  provinces: "The Provinces ran out.",
  colonies: "The Colonies ran out.",
  piles: "Three piles counted as empty.",
  "turn-limit": "Nobody could end the game, so it was scored as it stood.",
};

export function GameOver({
  outcome,
  ...tools
}: ToolsProps<DominionPlay> & { readonly outcome: Outcome }): JSX.Element {
  const { draft, table } = tools.scene;
  return (
    <Screen title="Game over" tools={<TableTools {...tools} />}>
      <Scroll>
        <Standings
          draft={draft}
          points={outcome.seats.map(({ points }) => points)}
          winners={outcome.winners}
          remark={ENDINGS[outcome.endedBy]}
        />
        <PointsChart draft={draft} outcome={outcome} />
        {outcome.seats.map(({ deck, turns }, seat) => (
          <section key={seat}>
            <h2 class="heading">
              {who(draft, seat)} <span class="badge">{count(turns, "turn")}</span>
            </h2>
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
      <PlayAgainBar draft={draft} />
    </Screen>
  );
}
