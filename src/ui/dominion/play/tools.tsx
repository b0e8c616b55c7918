/** The top bar's buttons: undo, the log, standing answers and the rules. */
import "./tools.css";
import type { JSX } from "preact";
import { type DominionPlay, runsOf } from "../../../dominion/play/public.ts";
import { Labelled, Segments } from "../../kit/fields.tsx";
import type { BoardProps } from "../../table/board.ts";
import { who, whose } from "../../table/names.ts";
import { Tools } from "../../table/tools.tsx";
import { PlayGuide } from "./guide.tsx";

type Props = Omit<BoardProps<DominionPlay>, "path">;

const ANSWERS = [
  ["always", "Always"],
  ["ask", "Ask me"],
  ["never", "Never"],
] as const;

/** The latest turn first. An undo after something was seen is marked in the turn that it went back to. */
function Log({ scene: { draft, table, undone } }: Pick<Props, "scene">): JSX.Element {
  let moves = 0;
  const turns = table.log.map((turn, place) => {
    const from = moves;
    moves += turn.moves;
    const marks = undone.filter(
      ({ backTo }) => backTo >= from && (backTo < moves || place === table.log.length - 1),
    );
    const lines = [...marks.map(({ seat }) => ({ seat, text: "took back a move" })), ...runsOf(turn)];
    return (
      lines.length > 0 && (
        <section key={place} class="log-turn">
          <h3>
            {whose(draft, turn.seat)} {turn.isExtra ? "extra turn" : `turn ${turn.number}`}
          </h3>
          <ul>
            {lines.map(({ seat, text }, line) => (
              <li key={line}>
                <b>{who(draft, seat)}</b> {text}.
              </li>
            ))}
          </ul>
        </section>
      )
    );
  });
  return turns.some(Boolean) ? (
    <div class="stack">{turns.reverse()}</div>
  ) : (
    <p class="muted centred">Nothing has happened yet.</p>
  );
}

function Reactions({ scene: { draft, own, options }, table }: Props): JSX.Element | null {
  if (!own) return null;
  const unset = options.seats[own.seat]?.alwaysShowMoat
    ? "Until you choose, a card asks on your own turn, and acts by itself on the others’."
    : "Until you choose, a card asks each time.";
  return (
    <>
      <p class="muted">
        {unset} With “Ask me” you are asked whenever you could hold it, so that the question gives nothing
        away.
      </p>
      <fieldset class="panel standing" disabled={draft.toAct !== own.seat}>
        {own.view.standing.map(({ card, always, answer }) => (
          <div key={card} class="stack">
            <Labelled label={<b>{card}</b>} hint={`Always: ${always}`} />
            <Segments
              label={card}
              choices={ANSWERS}
              value={answer}
              onChange={(chosen) =>
                chosen && table.play(draft.sequence, { kind: "stand", card, answer: chosen })
              }
            />
          </div>
        ))}
      </fieldset>
    </>
  );
}

export function GameTools({ scene, table }: Props): JSX.Element {
  const isDrafted = scene.table.seats.some(({ piles }) => piles.length > 0);
  return (
    <Tools
      scene={scene}
      table={table}
      log={<Log scene={scene} />}
      rules={<PlayGuide ending={scene.options.ending} drafted={isDrafted ? scene.table.faces : undefined} />}
      settings={!!scene.own?.view.standing.length && <Reactions scene={scene} table={table} />}
      canConcede={scene.table.seats.length === 2 && !scene.table.deciding}
    />
  );
}
