import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { DominionPlay, Outcome } from "../../../dominion/play/public.ts";
import { at, sumOf } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Scene } from "../../../protocol/draft.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { GuardedButton } from "../../kit/button.tsx";
import { Problem } from "../../kit/notices.tsx";
import { Screen, Scroll } from "../../kit/screen.tsx";
import { replace } from "../../router.ts";
import { useStart } from "../../setup/use-start.ts";
import type { BoardProps } from "../../table/board.ts";
import { who } from "../../table/names.ts";
import { Swings } from "../../table/swings.tsx";
import { Hands } from "../hands.tsx";
import { Standings } from "../standings.tsx";
import { copiesOf, facesOf, isBasic } from "./cards.tsx";
import { PointsChart } from "./points-chart.tsx";
import { Tools } from "./tools.tsx";

const ENDINGS: Readonly<Record<Outcome["endedBy"], string>> = {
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

/** The same piles again. As the rulebook has it, a lone winner plays last. */
function rematch(
  { draft, options, table }: Scene<DominionPlay>,
  { winners }: Outcome,
): Promise<Result<string>> {
  const { format, follows, players, cardsName } = draft;
  const firstSeat = ((winners.length === 1 ? at(winners, 0) : options.firstSeat) + 1) % players.length;
  const source = { name: cardsName, cards: table.faces.filter((face) => !isBasic(face)) };
  return engine.startDraft({ format, follows, players, options: { ...options, firstSeat }, source });
}

function NextGame({
  scene,
  outcome,
}: {
  readonly scene: Scene<DominionPlay>;
  readonly outcome: Outcome;
}): JSX.Element {
  const { problem, start } = useStart(replace);
  return (
    <>
      <div class="above-actions">
        <Problem>{problem}</Problem>
      </div>
      <footer class="actions">
        <GuardedButton about="new" onClick={() => replace("new/dominion")}>
          {scene.table.seats.some(({ piles }) => piles.length > 0) ? "New draft" : "New game"}
        </GuardedButton>
        <GuardedButton
          look="primary"
          about="again"
          icon={RotateCcw}
          onClick={() => start(() => rematch(scene, outcome))}
        >
          Rematch
        </GuardedButton>
      </footer>
    </>
  );
}

export function GameOver({
  outcome,
  ...tools
}: BoardProps<DominionPlay> & { readonly outcome: Outcome }): JSX.Element {
  const { draft, table, hasGameCoach } = tools.scene;
  return (
    <Screen title="Game over" tools={<Tools {...tools} />}>
      <Scroll>
        <Standings
          draft={draft}
          points={outcome.seats.map(({ points }) => points)}
          winners={outcome.winners}
          remark={ENDINGS[outcome.endedBy]}
        />
        {hasGameCoach && <Swings draft={draft} />}
        <PointsChart draft={draft} outcome={outcome} />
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
