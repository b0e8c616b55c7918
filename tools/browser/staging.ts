import { oneOf } from "../../src/engine/chance.ts";
import { entryOf } from "../../src/formats.ts";
import "fake-indexeddb/auto";
import { kingdom, standardPool } from "../../src/dominion/cards/kingdom.ts";
import type { Pile } from "../../src/dominion/cards/pile.ts";
import { type DominionPlay, playSetup } from "../../src/dominion/play/public.ts";
import { DEFAULT_POOL } from "../../src/dominion/pool.ts";
import { type Layout, pileDraftLayout } from "../../src/dominion/table/layout.ts";
import { at, bestOf } from "../../src/engine/arrays.ts";
import { type Chance, seededChance } from "../../src/engine/chance.ts";
import type { AnyMove } from "../../src/engine/game.ts";
import { loadFormat } from "../../src/load-format.ts";
import { PACKS } from "../../src/magic/grid/public.ts";
import { probe as magicProbe } from "../../src/magic/play/probe.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { DEFAULT_OPTIONS } from "../../src/magic/winston/public.ts";
import type { EngineApi } from "../../src/protocol/api.ts";
import type { DraftRequest, Player, Scene } from "../../src/protocol/draft.ts";
import type { Result } from "../../src/protocol/result.ts";
import { connectTo } from "../../src/store/database.ts";
import { createBots } from "../../src/worker/bots.ts";
import { createEngine } from "../../src/worker/engine.ts";

export async function sure<T>(call: Promise<Result<T>>): Promise<T> {
  const result = await call;
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function pilesNamed(names: readonly string[]): Pile[] {
  return kingdom.filter(({ name }) => names.includes(name));
}

/** A game of Dominion with what a draft laid out. */
export function gameOn(layout: Layout, players: readonly Player[]): DraftRequest {
  const { options, cards } = playSetup(layout);
  return { format: "dominion", players, options, source: { name: "Dominion", cards } };
}

/** How the people at a staged table choose. */
export type Policy = (scene: Scene, chance: Chance) => AnyMove;

const atRandom: Policy = ({ own }, chance) =>
  oneOf(own?.moves.filter(({ kind }) => kind !== "concede") ?? [], chance);

/** In Dominion: plays every card, and buys something dear. It answers at random. */
export const eager: Policy = (scene, chance) => {
  const { own, table } = scene as Scene<DominionPlay>;
  if (!own || own.view.decision) return atRandom(scene, chance);
  const isAction = (name: string): boolean =>
    pilesNamed([name]).some(({ types }) => types.includes("Action"));
  const plays = own.moves.flatMap((move) => (move.kind === "play" ? [move] : []));
  const play =
    plays.find(({ card }) => isAction(card)) ?? plays.find(({ card }) => own.view.playedAlone.includes(card));
  const wanted = own.view.purchases.filter(
    ({ card, cost }) => cost > 1 && (table.progress > 0.5 || !["Estate", "Duchy"].includes(card)),
  );
  const purchase = wanted.length > 0 ? bestOf(wanted, ({ cost }) => cost + chance.below(15) / 10) : null;
  return play ?? purchase?.move ?? { kind: "end-turn" };
};

/** A usual table for a format. Each keeps the options that it has. */
export function requestFor(
  format: string,
  players: readonly Player[],
  options: object = {},
  magicCards: readonly unknown[] = starterCube,
): DraftRequest {
  if (format === "dominion") {
    const hands = players.map((_, seat) =>
      standardPool.filter((_pile, index) => index < 24 && index % 4 === seat),
    );
    return gameOn(pileDraftLayout(hands, 0, false), players);
  }
  if (format === "magic") {
    const { cards, options: usual } = magicProbe.setup(players.length, seededChance(1));
    const bots = players.map((player) => player.bot !== null);
    return {
      format,
      players,
      options: { ...usual, bots, ...options },
      source: { name: "Starter cube", cards },
    };
  }
  const isMagic = entryOf(format)?.game === "magic";
  const usual = isMagic ? { ...DEFAULT_OPTIONS, packs: PACKS.usual } : { ...DEFAULT_POOL, repeat: false };
  const source = isMagic
    ? { name: "Starter cube", cards: magicCards }
    : { name: "Base", cards: standardPool };
  return { format, players, options: { ...usual, firstSeat: 0, ...options }, source };
}

let devices = 0;

/** The app's own engine in Node, for making saves that tests and benchmarks then restore in a browser. */
export class Stage {
  readonly engine: EngineApi;
  private readonly chance: Chance;

  constructor(seed: number, database = `stage-${devices++}`) {
    this.chance = seededChance(seed);
    let clock = Date.UTC(2026, 11, 1);
    this.engine = createEngine({
      database: connectTo(database),
      bots: createBots(() => undefined),
      report: () => undefined,
      now: () => clock++,
      seed: () => this.chance.below(2 ** 31),
    });
  }

  /** Starts a draft and plays it, the people at random or by `policy`, until `stop` says so or it is over. Returns its id. */
  async draft(request: DraftRequest, stop?: (scene: Scene) => boolean, policy?: Policy): Promise<string> {
    const id = await sure(this.engine.startDraft(request));
    await this.playOn(id, stop, policy);
    return id;
  }

  async playOn(
    id: string,
    stop: (scene: Scene) => boolean = () => false,
    policy: Policy = atRandom,
  ): Promise<Scene> {
    const { engine } = this;
    let scene = await sure(engine.open(id));
    const hasSecrets = (await loadFormat(scene.draft.format))?.hasSecrets;
    for (let { toAct } = scene.draft; toAct !== null; { toAct } = scene.draft) {
      const isBot = at(scene.draft.players, toAct).bot !== null;
      if (!isBot && hasSecrets) scene = await sure(engine.reveal(id, toAct));
      if (!isBot && stop(scene)) break;
      const { sequence } = scene.draft;
      scene = await sure(
        isBot ? engine.playBot(id, sequence) : engine.play(id, sequence, policy(scene, this.chance)),
      );
    }
    return scene;
  }

  async backup(): Promise<Buffer> {
    return Buffer.from(await (await sure(this.engine.backUp())).arrayBuffer());
  }
}

export const person = (name: string): Player => ({ name, bot: null });
export const bot = (level = "casual"): Player => ({ name: "Bot", bot: level });
export const after =
  (moves: number) =>
  (scene: Scene): boolean =>
    scene.draft.sequence >= moves;
