/** The top bar's buttons: undo, the log, the rules, the setting and conceding. */
import type { JSX } from "preact";
import { count } from "../../../engine/words.ts";
import type { MagicPlay, Move } from "../../../magic/play/public.ts";
import { Check } from "../../kit/fields.tsx";
import type { BoardProps } from "../../table/board.ts";
import { personToAct, who } from "../../table/names.ts";
import { Tools } from "../../table/tools.tsx";
import { RulesText } from "../mana.tsx";
import { PlayGuide } from "./guide.tsx";
import { sentence, turnsOf } from "./story.ts";

type Props = Omit<BoardProps<MagicPlay>, "path">;

function Log({ scene: { draft, table, undone } }: Pick<Props, "scene">): JSX.Element {
  const players = [0, 1].map((seat) => who(draft, seat));
  const turns = turnsOf(table.log).map((entries, turn) => (
    <section key={turn} class="log-turn">
      <h3>
        {turn > 0 && entries[0] ? `${turn}. ${sentence(entries[0], players).slice(0, -1)}` : "Opening hands"}
      </h3>
      <ul>
        {entries.slice(turn > 0 ? 1 : 0).map((entry, place) => (
          <li key={place}>
            <RulesText text={sentence(entry, players)} />
          </li>
        ))}
      </ul>
    </section>
  ));
  return (
    <>
      {undone.length > 0 && (
        <p class="muted">
          {count(undone.length, "move")} taken back after a card was played, drawn or shown.
        </p>
      )}
      {turns.reverse()}
    </>
  );
}

export function GameTools({ scene, table }: Props): JSX.Element {
  const { draft, own } = scene;
  const seat = personToAct(draft);
  const play = (move: Move): Promise<boolean> => table.play(draft.sequence, move);
  const stopsAlways = seat !== null && !!scene.table.players[seat]?.stopsAlways;
  const settings = seat !== null && (
    <div class="panel">
      <Check
        label="Stop at every chance"
        hint="Every step and every spell, and the order of your triggers."
        checked={stopsAlways}
        disabled={!own}
        onChange={() => play({ kind: stopsAlways ? "stop-as-usual" : "stop-always" })}
      />
    </div>
  );
  return (
    <Tools
      scene={scene}
      table={table}
      log={<Log scene={scene} />}
      rules={<PlayGuide />}
      settings={settings}
      canConcede
    />
  );
}
