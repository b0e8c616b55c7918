import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../../../dominion/table/layout.ts";
import { leaders, pointsOf, type SCORE_ROWS, type Score, winners } from "../../../dominion/table/score.ts";
import { at } from "../../../engine/arrays.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { Segments, Select, StepperRow } from "../../kit/fields.tsx";
import { who } from "../../table/names.ts";
import { Standings } from "../standings.tsx";

const LABELS: Readonly<Record<keyof typeof SCORE_ROWS, string>> = {
  Colony: "Colonies",
  Province: "Provinces",
  Duchy: "Duchies",
  Estate: "Estates",
  Curse: "Curses",
  Other: "Other points",
};

interface ScorePadProps {
  readonly draft: DraftSummary;
  readonly layout: Layout;
  readonly saved: Score | null;
  readonly onChange: (score: Score) => void;
}

export function ScorePad({ draft, layout, saved, onChange }: ScorePadProps): JSX.Element {
  const [seat, setSeat] = useState(0);
  const score: Score = saved ?? {
    firstSeat: layout.firstSeat,
    lastSeat: null,
    tallies: layout.seats.map(() => ({ Estate: 3 })),
  };
  const tally = at(score.tallies, seat);
  const seats = draft.players.map((_, index) => [index, who(draft, index)] as const);
  return (
    <>
      <Standings
        draft={draft}
        points={score.tallies.map(pointsOf)}
        winners={saved && winners(saved)}
        remark={
          saved && !winners(saved)
            ? "A tie: say who took the last turn."
            : "Count each deck when the game ends."
        }
      />
      <div class="stack">
        <Segments label="Whose deck" choices={seats} value={seat} onChange={setSeat} />
        <div class="panel">
          {Object.entries(LABELS)
            .filter(([row]) => row !== "Colony" || layout.colonies)
            .map(([row, label]) => (
              <StepperRow
                key={row}
                label={label}
                value={tally[row] ?? 0}
                least={row === "Other" ? -99 : 0}
                most={999}
                onChange={(amount) =>
                  onChange({ ...score, tallies: score.tallies.with(seat, { ...tally, [row]: amount }) })
                }
              />
            ))}
        </div>
      </div>
      {saved && leaders(score).length > 1 && (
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
