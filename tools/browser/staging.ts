import { oneOf } from "../../src/engine/chance.ts";
import { entryOf } from "../../src/formats.ts";
import "fake-indexeddb/auto";
import { standardPool } from "../../src/dominion/cards/kingdom.ts";
import { playSetup } from "../../src/dominion/play/public.ts";
import { DEFAULT_POOL } from "../../src/dominion/pool.ts";
import { pileDraftLayout } from "../../src/dominion/table/layout.ts";
import { at } from "../../src/engine/arrays.ts";
import { type Chance, seededChance } from "../../src/engine/chance.ts";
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
    const game = playSetup(pileDraftLayout(hands, 0, false));
    return { format, players, options: game.options, source: { name: "Base", cards: game.cards } };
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

  /** Starts a draft and plays it, the people at random, until `stop` says so or it is over. Returns its id. */
  async draft(request: DraftRequest, stop?: (scene: Scene) => boolean): Promise<string> {
    const id = await sure(this.engine.startDraft(request));
    await this.playOn(id, stop);
    return id;
  }

  async playOn(id: string, stop: (scene: Scene) => boolean = () => false): Promise<Scene> {
    const { engine } = this;
    let scene = await sure(engine.open(id));
    const hasSecrets = (await loadFormat(scene.draft.format))?.hasSecrets;
    for (let { toAct } = scene.draft; toAct !== null; { toAct } = scene.draft) {
      const isBot = at(scene.draft.players, toAct).bot !== null;
      if (!isBot && hasSecrets) scene = await sure(engine.reveal(id, toAct));
      if (!isBot && stop(scene)) break;
      const moves = scene.own?.moves.filter(({ kind }) => kind !== "concede") ?? [];
      const { sequence } = scene.draft;
      scene = await sure(
        isBot ? engine.playBot(id, sequence) : engine.play(id, sequence, oneOf(moves, this.chance)),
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
