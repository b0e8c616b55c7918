import type { PlaySeatView, PlayTable } from "../src/dominion/play/public.ts";
import { at, groupBy } from "../src/engine/arrays.ts";
import { atRulesVersion } from "../src/engine/format.ts";
import type { AnyMove, Game } from "../src/engine/game.ts";
import { Replay } from "../src/engine/replay.ts";
import { extended, NO_MOVES } from "../src/engine/undo.ts";
import { loadFormat } from "../src/load-format.ts";
import type { CardView, MagicPlay } from "../src/magic/play/public.ts";
import type { WholeDraft } from "../src/store/drafts.ts";

/** A position in words, by topic. */
type Facts = Record<string, string>;
type Cards = readonly ({ readonly name: string } | string | null)[];

/** The zones that drafts show. Each format has some of them. */
interface DraftView {
  readonly pool?: Cards;
  readonly hand?: Cards;
  readonly faceUp?: Cards;
  readonly pack?: Cards | number;
  readonly cells?: Cards;
  readonly piles?: readonly Cards[];
  readonly drafted?: readonly Cards[];
}

function named(cards: Cards = []): string {
  const names = cards.map((card) => (typeof card === "string" ? card : (card?.name ?? "-")));
  return [...groupBy(names, (name) => name)]
    .map(([name, { length }]) => (length > 1 ? `${length} ${name}` : name))
    .join(", ");
}

function draftFacts(table: DraftView, view: DraftView, seat: number): Facts {
  return {
    holds: named(view.pool ?? view.hand ?? table.drafted?.[seat]),
    sees: named(view.faceUp ?? (Array.isArray(view.pack) ? view.pack : [])),
  };
}

function dominionFacts(table: PlayTable, view: PlaySeatView, seat: number): Facts {
  const { deck, topDiscard, points, inPlay } = at(table.seats, seat);
  return {
    hand: named(view.hand),
    deck: String(deck),
    discard: topDiscard ?? "",
    points: String(points),
    asked: view.decision ? `${view.decision.card} (${named(view.decision.cards)})` : "",
    turn: seat === table.active ? `${table.actions}A ${table.buys}B $${table.coins}` : "",
    "in play": seat === table.active ? named(inPlay) : "",
    result: table.outcome?.winners.includes(seat) ? `wins by ${table.outcome.endedBy}` : "",
  };
}

function magicFacts(
  { players, battlefield, stack, exile, ...table }: MagicPlay["tableView"],
  view: MagicPlay["seatView"],
  seat: number,
): Facts {
  const { life, library, graveyard } = at(players, seat);
  const faces = (cards: readonly CardView[]): string => named(cards.map(({ face }) => face));
  const permanents = battlefield
    .filter(({ controller }) => controller === seat)
    .map(({ face, stats, tapped }) =>
      [face.name, stats?.join("/"), tapped && "tapped"].filter(Boolean).join(" "),
    );
  return {
    life: String(life),
    hand: faces(view.hand),
    library: String(library),
    battlefield: named(permanents),
    stack: faces(stack.filter(({ controller }) => controller === seat)),
    graveyard: faces(graveyard),
    exile: faces(exile.filter(({ owner }) => owner === seat)),
    turn: seat === table.active ? `${table.turn} ${table.step}` : "",
    result: table.ending?.winner === seat ? `wins by ${table.ending.cause}` : "",
  };
}

function seatFacts(format: string, table: unknown, view: unknown, seat: number): Facts {
  if (format === "dominion") return dominionFacts(table as PlayTable, view as PlaySeatView, seat);
  if (format === "magic")
    return magicFacts(table as MagicPlay["tableView"], view as MagicPlay["seatView"], seat);
  return draftFacts(table as DraftView, view ?? {}, seat);
}

function factsOf(game: Game, state: unknown, { format, players }: WholeDraft["summary"]): Facts {
  const table = game.tableView(state);
  const facts: Facts = {};
  for (const [seat, { name }] of players.entries()) {
    const own = seatFacts(format, table, game.seatView(state, seat), seat);
    for (const [topic, fact] of Object.entries(own)) facts[`${name} ${topic}`] = fact;
  }
  const { cells, piles = [] } = table as DraftView;
  const { trash = [] } = table as Partial<PlayTable>;
  return {
    ...facts,
    table: [...(cells ? [cells] : []), ...piles].map(named).join(" | "),
    trash: trash.map(({ name, copies }) => `${copies} ${name}`).join(", "),
  };
}

function changes(before: Facts, after: Facts): string {
  return Object.entries(after)
    .filter(([topic, fact]) => fact !== (before[topic] ?? ""))
    .map(([topic, fact]) => {
      const old = before[topic];
      return old && fact.startsWith(`${old}, `)
        ? `${topic} + ${fact.slice(old.length + 2)}`
        : `${topic}: ${fact || "-"}`;
    })
    .join("; ");
}

function moveInWords({ kind, ...details }: AnyMove): string {
  return [kind, ...Object.values(details)].join(" ");
}

/** A saved game as text: each move that stands, and what it changed. A change of rules shows in it as a diff. */
export async function transcriptOf({ summary, deal, log }: WholeDraft): Promise<string> {
  const format = await loadFormat(summary.format);
  const rules = format && atRulesVersion(format, deal.rulesVersion);
  if (!rules) throw new Error(`There are no rules for ${summary.format} ${summary.id}`);
  const { game } = rules;
  const replay = new Replay(rules, deal);
  const { state } = replay;
  let facts = factsOf(game, state, summary);
  const lines = [`## ${summary.format} ${summary.id}`, `deal => ${changes({}, facts)}`];
  for (const step of extended(NO_MOVES, log).steps) {
    const { seat, move } = step;
    replay.take(step);
    const before = facts;
    facts = factsOf(game, state, summary);
    lines.push(
      `${at(summary.players, seat).name}: ${moveInWords(move)} => ${changes(before, facts)}`.trimEnd(),
    );
  }
  return `${lines.join("\n")}\n`;
}
