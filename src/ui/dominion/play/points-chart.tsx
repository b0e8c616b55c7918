import "./points-chart.css";
import type { JSX } from "preact";
import type { Outcome } from "../../../dominion/play/public.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { nameOf, who } from "../../table/names.ts";

/** Each seat has a dash of its own as well as a colour. */
const STROKES = [
  ["#c9902a", ""],
  ["#4a8bc4", "7 4"],
  ["#cf5f4a", "2 4"],
  ["#4d9a5c", "10 3 2 3"],
] as const;
const CHART = { width: 320, height: 150, left: 26, bottom: 18, edge: 8 };

export function PointsChart({
  draft,
  outcome,
}: {
  readonly draft: DraftSummary;
  readonly outcome: Outcome;
}): JSX.Element {
  const all = outcome.seats.flatMap(({ pointsByTurn }) => pointsByTurn);
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  const turns = Math.max(1, ...outcome.seats.map(({ pointsByTurn }) => pointsByTurn.length - 1));
  const { width, height, left, bottom, edge } = CHART;
  const x = (turn: number): number => left + (turn / turns) * (width - left - edge);
  const y = (points: number): number => edge + ((high - points) / (high - low)) * (height - bottom - edge);
  const stroke = (seat: number): object => ({
    stroke: STROKES[seat]?.[0],
    "stroke-dasharray": STROKES[seat]?.[1],
  });
  return (
    <figure class="chart">
      <figcaption>
        <h2 class="heading">Points by turn</h2>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={outcome.seats
          .map(({ pointsByTurn }, seat) => `${nameOf(draft, seat)}: ${pointsByTurn.join(", ")}`)
          .join(". ")}
      >
        {[...new Set([0, Math.round(high / 2), high])].map((points) => (
          <g key={points}>
            <path class="rule" d={`M${left} ${y(points)}H${width - edge}`} />
            <text x={left - 6} y={y(points) + 4} text-anchor="end">
              {points}
            </text>
          </g>
        ))}
        {[...new Set([0, Math.round(turns / 2), turns])].map((turn) => (
          <text key={turn} x={x(turn)} y={height - 2} text-anchor="middle">
            {turn}
          </text>
        ))}
        {outcome.seats.map(({ pointsByTurn }, seat) => (
          <polyline
            key={seat}
            {...stroke(seat)}
            points={pointsByTurn.map((points, turn) => `${x(turn)},${y(points)}`).join(" ")}
          />
        ))}
      </svg>
      <ul class="legend muted">
        {outcome.seats.map((_, seat) => (
          <li key={seat} class="row">
            <svg width="26" height="6" aria-hidden="true">
              <polyline {...stroke(seat)} points="1,3 25,3" />
            </svg>
            {who(draft, seat)}
          </li>
        ))}
      </ul>
    </figure>
  );
}
