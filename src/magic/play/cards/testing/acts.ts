/** The ways to set a card's effect off. Each also checks the costs that are its own. */
import { expect } from "vitest";
import { HELD, KILL } from "./props.ts";
import { type Options, type Scene, type Targets, typeOf } from "./scene.ts";

export type Act = (scene: Scene, card: string, target?: Targets) => Scene;

const answering = (scene: Scene, reply: string, target?: Targets): Scene =>
  scene.answer(...(target ? [target] : []), reply);

export const SPELL: Act = (scene, card, target) => scene.cast(card, target);
export const mode =
  (mode: number): Act =>
  (scene, card, target) =>
    scene.cast(card, target, { mode });

export const ENTERS: Act = (scene, card, target) =>
  typeOf(card).includes("Land") ? scene.play(card) : answering(scene, "yes", target).cast(card);
export const DECLINED: Act = (scene, card, target) => answering(scene, "no", target).cast(card);
export const ATTACKS: Act = (scene, card, target) =>
  answering(scene, "yes", target).with([card]).attack(card);
export const DIES: Act = (scene, card, target) =>
  answering(scene, "yes", target).with([card]).they.cast(KILL, card);
export const BOUNCED: Act = (scene, card) => scene.with([card]).they.cast("Unsummon", card);

export const entersWith =
  (way: string, mana: string): Act =>
  (scene, card, target) =>
    answering(scene, "yes", target).cast(card, [], { with: way, mana });

export const flashback =
  (mana: string): Act =>
  (scene, card, target) =>
    scene
      .with({ graveyard: [card] })
      .cast(card, target, { with: "flashback", mana })
      .has({ exile: [card] });

/** The cost is written like "2W, T, sacrifice". */
export function ability(
  cost: string,
  { counters = {}, ...options }: Options & { counters?: Record<string, number> } = {},
): Act {
  const parts = cost.split(", ");
  const mana = parts.find((part) => /^[\dWUBRG]+$/.test(part)) ?? "";
  return (scene, card, target) => {
    const use = (start: Scene): Scene => start.use(card, mana, target, { ...options, ...HELD });
    const tapped = scene.with([{ name: card, counters, tapped: true }]);
    const used = use(scene.with([{ name: card, counters }]));
    if (parts.includes("T")) tapped.refuses(use);
    else use(tapped);
    if (parts.includes("sacrifice")) expect(used.result.seats[0].graveyard).toContain(card);
    else used.shows(card, { tapped: parts.includes("T") });
    return used.resolve();
  };
}

export const loyalty =
  (ability: number, change: number): Act =>
  (scene, card, target) =>
    scene
      .with([{ name: card, counters: { loyalty: 9 } }])
      .use(card, "", target, { ability })
      .shows(card, { counters: { loyalty: 9 + change } })
      .refuses((s) => s.use(card, "", target, { ability }));
