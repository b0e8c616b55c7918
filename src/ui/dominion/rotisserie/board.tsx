import { GuardedButton, IconButton } from "../../kit/button.tsx";
import "./rotisserie.css";
import { Ban, Check, LayoutGrid, Text } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { Rotisserie, RotisserieTable } from "../../../dominion/rotisserie/public.ts";
import { at } from "../../../engine/arrays.ts";
import type { DraftSummary, Scene } from "../../../protocol/draft.ts";
import { CardGrid } from "../../kit/card-grid.tsx";
import type { BoardProps } from "../../table/board.ts";
import { type HistoryLine, Recap } from "../../table/history.tsx";
import { nameOf, who, whose } from "../../table/names.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { useChoice } from "../../use-choice.ts";
import { AfterDraft } from "../after/after-draft.tsx";
import { Hands } from "../hands.tsx";
import { pileFace } from "../pile-face.tsx";
import { RotisserieGuide } from "./guide.tsx";

function historyOf({ cards, chosen, schedule }: RotisserieTable): HistoryLine[] {
  return chosen.map((id, turn) => {
    const { seat, kind } = at(schedule, turn);
    return { seat, text: `${kind === "ban" ? "banned" : "picked"} ${at(cards, id).name}` };
  });
}

/** One letter for each player: the initial of the name's last word, or seat numbers if two share it. */
function initials(draft: DraftSummary): string[] {
  const letters = draft.players.map(
    (_, seat) => [...(who(draft, seat).split(" ").at(-1) ?? "")][0]?.toUpperCase() ?? "",
  );
  return new Set(letters).size === letters.length ? letters : letters.map((_, seat) => String(seat + 1));
}

function Timeline({ scene: { draft, table } }: { readonly scene: Scene<Rotisserie> }): JSX.Element {
  const letters = initials(draft);
  return (
    <ol
      class="timeline"
      aria-label="Order of picks and bans"
      style={{ "--turns": table.schedule.length / 2 }}
    >
      {table.schedule.map(({ seat, kind }, turn) => (
        <li
          key={turn}
          data-kind={kind}
          data-done={turn < table.chosen.length}
          aria-current={turn === table.chosen.length}
        >
          <span aria-hidden="true">{letters[seat]}</span>
          <span class="unseen">{`${nameOf(draft, seat)}: ${kind}`}</span>
        </li>
      ))}
    </ol>
  );
}

function Mat({ scene }: { readonly scene: Scene<Rotisserie> }): JSX.Element {
  const { draft, table } = scene;
  const letters = initials(draft);
  const hands = table.drafted.map((cards, seat) => {
    const [name, letter] = [who(draft, seat), at(letters, seat)];
    return {
      label: name.toUpperCase().includes(letter) ? name : `${letter} ${name}`,
      cards,
      current: seat === draft.toAct,
    };
  });
  const banned = table.chosen
    .filter((_, turn) => table.schedule[turn]?.kind === "ban")
    .map((id) => at(table.cards, id));
  return (
    <section class="felt mat dominion-mat" aria-label="The table">
      <Timeline scene={scene} />
      <Hands hands={banned.length > 0 ? [...hands, { label: "Banned", cards: banned, out: true }] : hands} />
      <Recap draft={draft} history={historyOf(table)} lines={1}>
        {table.schedule[0]?.kind === "ban"
          ? "Red squares are bans, and circles are picks."
          : "Each circle is one pick."}
      </Recap>
    </section>
  );
}

export function Board(props: BoardProps<Rotisserie>): JSX.Element {
  const { scene, table } = props;
  const { draft, own } = scene;
  const [choice, choose] = useChoice<Pile>(draft.sequence);
  const [withText, setWithText] = useState(true);
  const frame = { ...props, history: historyOf(scene.table), guide: <RotisserieGuide /> };
  const turn = scene.table.schedule[scene.table.chosen.length];
  if (!turn) return <AfterDraft {...frame} />;

  const mine = own?.seat === turn.seat;
  const isBan = turn.kind === "ban";
  const verb = isBan ? "Ban" : "Pick";
  return (
    <TableScreen {...frame} title={`${whose(draft, turn.seat)} ${turn.kind}`} mat={<Mat scene={scene} />}>
      <div class="row prompt-row">
        <p class="prompt grow" data-against={isBan}>
          {isBan ? <Ban size={18} /> : <Check size={18} />}
          {isBan ? "Ban one: nobody gets it" : "Pick one: only you may buy it"}
        </p>
        <IconButton
          icon={withText ? LayoutGrid : Text}
          label={withText ? "Show names only" : "Show card text"}
          onClick={() => setWithText(!withText)}
        />
      </div>
      <div class="scroll">
        <CardGrid
          cards={scene.table.cards.filter((_, id) => !scene.table.chosen.includes(id))}
          face={pileFace}
          size={withText ? "small" : "tile"}
          markOf={(card) => (card.name === choice?.name ? { text: verb, against: isBan } : undefined)}
          onTap={mine ? choose : undefined}
        />
      </div>
      <footer class="actions" data-against={isBan}>
        <GuardedButton
          look="primary"
          icon={choice && (isBan ? Ban : Check)}
          about={draft.sequence}
          disabled={!choice}
          onClick={() => choice && table.play(draft.sequence, { kind: turn.kind, card: choice.name })}
        >
          {choice
            ? `${verb} ${choice.name}`
            : mine
              ? `Tap a card to ${turn.kind}`
              : `${nameOf(draft, turn.seat)} is choosing…`}
        </GuardedButton>
      </footer>
    </TableScreen>
  );
}
