import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../../../dominion/table/layout.ts";
import {
  freshScore,
  leaders,
  pointsOf,
  type Score,
  scoreRows,
  winners,
} from "../../../dominion/table/score.ts";
import { at } from "../../../engine/arrays.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { Button } from "../../kit/button.tsx";
import { Segments, Select, StepperRow } from "../../kit/fields.tsx";
import { who, whose } from "../../table/names.ts";
import { Standings } from "../standings.tsx";

interface ScorePadProps {
  readonly draft: DraftSummary;
  readonly layout: Layout;
  readonly saved: Score | null;
  readonly onChange: (score: Score) => void;
}

export function ScorePad({ draft, layout, saved, onChange }: ScorePadProps): JSX.Element {
  const [seat, setSeat] = useState(0);
  const score = saved ?? freshScore(layout);
  const tally = at(score.tallies, seat);
  const seats = draft.players.map((_, index) => [index, who(draft, index)] as const);
  const isLast = seat === seats.length - 1;
  const isTied = !score.isOpen && leaders(score).length > 1;
  const remark = score.isOpen ? "Count each deck when the game ends." : "Every deck is counted.";
  return (
    <>
      <Standings
        draft={draft}
        points={score.tallies.map(pointsOf)}
        winners={winners(score)}
        remark={isTied && !winners(score) ? "A tie: say who took the last turn." : remark}
      />
      <div class="stack">
        <Segments label="Whose deck" choices={seats} value={seat} onChange={setSeat} />
        <div class="panel">
          {scoreRows(layout, score, seat).map(({ name, ...row }) => (
            <StepperRow
              key={name}
              {...row}
              value={tally[name] ?? 0}
              onChange={(amount) =>
                onChange({ ...score, tallies: score.tallies.with(seat, { ...tally, [name]: amount }) })
              }
            />
          ))}
        </div>
        {score.isOpen && (
          <Button
            look="primary"
            onClick={() => (isLast ? onChange({ ...score, isOpen: false }) : setSeat(seat + 1))}
          >
            {isLast ? "All counted: who won?" : `Next, ${whose(draft, seat + 1, "your")} deck`}
          </Button>
        )}
      </div>
      {isTied && (
        <div class="panel">
          <Select
            label="Played first"
            choices={seats}
            value={score.firstSeat}
            onChange={(firstSeat) => onChange({ ...score, firstSeat })}
          />
          <Select
            label="Took the last turn"
            choices={[[null, "Choose"], ...seats]}
            value={score.lastSeat}
            onChange={(lastSeat) => onChange({ ...score, lastSeat })}
          />
        </div>
      )}
    </>
  );
}
