import { GuardedButton, IconButton } from "../../kit/button.tsx";
import { widestWord } from "../../kit/card.tsx";
import "./rotisserie.css";
import { Ban, Check, LayoutGrid, Text } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { Rotisserie, RotisserieTable } from "../../../dominion/rotisserie/public.ts";
import { at } from "../../../engine/arrays.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { CardGrid } from "../../kit/card-grid.tsx";
import { isSideways, isTablet } from "../../kit/room.ts";
import { useZoom } from "../../kit/zoom.tsx";
import type { BoardProps } from "../../table/board.ts";
import { type HistoryLine, Recap } from "../../table/history.tsx";
import { isAlone, nameOf, who, whose } from "../../table/names.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { useChoice } from "../../use-choice.ts";
import { AfterDraft } from "../after/after-draft.tsx";
import { Hands } from "../hands.tsx";
import { pileFace } from "../pile-face.tsx";
import { RotisserieGuide } from "./guide.tsx";

function Stamp({ text }: { readonly text: string }): JSX.Element {
  return <em style={{ "--word": widestWord(text) }}>{text}</em>;
}

interface SceneProps {
  readonly scene: Scene<Rotisserie>;
}

function historyOf({ cards, chosen, schedule }: RotisserieTable): HistoryLine[] {
  return chosen.map((id, turn) => {
    const { seat, kind } = at(schedule, turn);
    return { seat, text: `${kind === "ban" ? "banned" : "picked"} ${at(cards, id).name}` };
  });
}

/** The turns to come, with a player's run of picks or bans as one step. */
function Timeline({ scene: { draft, table } }: SceneProps): JSX.Element {
  const turns = table.schedule.slice(table.chosen.length);
  const steps = turns.flatMap(({ seat, kind }, start) =>
    seat === turns[start - 1]?.seat && kind === turns[start - 1]?.kind ? [] : [{ seat, kind, start }],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol key={turns.length} class="timeline" aria-label="Picks and bans to come" tabIndex={0}>
      {steps.map(({ seat, kind, start }, step) => {
        const times = (steps[step + 1]?.start ?? turns.length) - start;
        return (
          <li key={start} data-kind={kind} aria-current={step === 0}>
            <b>{who(draft, seat)}</b> {isAlone(draft, seat) ? kind : `${kind}s`}
            {times > 1 && ` ${times}`}
          </li>
        );
      })}
    </ol>
  );
}

function Taken({ scene: { draft, table } }: SceneProps): JSX.Element {
  const hands = table.drafted.map((cards, seat) => ({
    label: who(draft, seat),
    cards,
    current: seat === draft.toAct,
  }));
  const banned = table.chosen
    .filter((_, turn) => table.schedule[turn]?.kind === "ban")
    .map((id) => at(table.cards, id));
  return (
    <Hands hands={banned.length > 0 ? [...hands, { label: "Banned", cards: banned, out: true }] : hands} />
  );
}

interface SpreadProps extends SceneProps {
  readonly choice: Pile | undefined;
  /** Without this, a tap enlarges the card. */
  readonly onChoose?: (card: Pile) => void;
}

/** Every card at once. Each keeps its place for the whole draft, and says where it went. */
function Spread({ scene: { draft, table }, choice, onChoose }: SpreadProps): JSX.Element {
  const [sheet, zoom] = useZoom(table.cards, pileFace);
  return (
    <>
      <ul class="spread" aria-label="The cards">
        {table.cards.map((card, id) => {
          const gone = table.schedule[table.chosen.indexOf(id)];
          return (
            <li key={id} data-gone={gone?.kind}>
              <button
                type="button"
                aria-pressed={gone ? undefined : card.name === choice?.name}
                onClick={() => (gone || !onChoose ? zoom(card) : onChoose(card))}
              >
                {pileFace(card, isTablet.value ? "cell" : "mini")}
                {gone && <Stamp text={gone.kind === "ban" ? "Banned" : who(draft, gone.seat)} />}
              </button>
            </li>
          );
        })}
      </ul>
      {sheet}
    </>
  );
}

export function Board(props: BoardProps<Rotisserie>): JSX.Element {
  const { scene, table } = props;
  const { draft, own } = scene;
  const [choice, choose] = useChoice<Pile>(draft.sequence);
  const [withText, setWithText] = useState(false);
  const frame = { ...props, history: historyOf(scene.table), guide: <RotisserieGuide /> };
  const turn = scene.table.schedule[scene.table.chosen.length];
  if (!turn) return <AfterDraft {...frame} />;

  const mine = own?.seat === turn.seat;
  const isBan = turn.kind === "ban";
  const verb = isBan ? "Ban" : "Pick";
  const isApart = isTablet.value || isSideways.value;
  const hasPreview = isTablet.value && isSideways.value;
  const mat = (
    <section class="felt mat rotisserie-mat" aria-label="The table">
      <Timeline scene={scene} />
      <Recap draft={draft} history={frame.history} lines={1}>
        Tap a card to read it.
      </Recap>
      {isApart && <Taken scene={scene} />}
    </section>
  );
  return (
    <TableScreen {...frame} title={`${whose(draft, turn.seat)} ${turn.kind}`} mat={mat}>
      <div class="row prompt-row">
        <div class="grow" aria-live="polite">
          {choice && !withText && !hasPreview ? (
            pileFace(choice, "caption")
          ) : (
            <p class="prompt" data-against={isBan}>
              {isBan ? <Ban size={18} /> : <Check size={18} />}
              {isBan ? "Ban one: nobody gets it" : "Pick one: only you may buy it"}
            </p>
          )}
        </div>
        <IconButton
          icon={withText ? LayoutGrid : Text}
          label={withText ? "Show all at once" : "Show card text"}
          onClick={() => setWithText(!withText)}
        />
      </div>
      <div class="scroll rotisserie" data-against={isBan}>
        {withText ? (
          <CardGrid
            cards={scene.table.cards.filter((_, id) => !scene.table.chosen.includes(id))}
            face={pileFace}
            size="small"
            markOf={(card) => (card.name === choice?.name ? { text: verb, against: isBan } : undefined)}
            onTap={mine ? choose : undefined}
          />
        ) : (
          <Spread scene={scene} choice={choice} onChoose={mine ? choose : undefined} />
        )}
        {!isApart && <Taken scene={scene} />}
      </div>
      {hasPreview && (
        <div class="drafted" aria-live="polite">
          {choice ? pileFace(choice, "medium") : <p class="muted centred">Tap a card to read it here.</p>}
        </div>
      )}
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
