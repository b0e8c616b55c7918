/** Shows each keyword by what it does, for a creature of ours in our first main phase. */
import { expect } from "vitest";
import { BOLT, CENTAUR, DREADMAW, ELVES, FLYER, KILL, RATS, SPIDER, STRIDER, UNTAPPED } from "./props.ts";
import { given, type Scene } from "./scene.ts";

const powerOf = (scene: Scene, card: string): number => Number.parseInt(scene.find(card)?.stats ?? "", 10);

const evades =
  (unable: string, able: string) =>
  (scene: Scene, card: string): Scene =>
    scene.they
      .with([unable, able])
      .attack(card)
      .refuses((s) => s.block(unable, card))
      .block(able, card);

const PROOFS = {
  flying: evades(DREADMAW, "Sentinel Spider"),
  fear: (scene, card) => [RATS, STRIDER].map((able) => evades(CENTAUR, able)(scene, card)),
  shadow: (scene, card) => {
    evades(CENTAUR, "Looter il-Kor")(scene, card);
    scene.they
      .with([CENTAUR])
      .nextTurn()
      .attack(CENTAUR)
      .refuses((s) => s.block(card, CENTAUR));
  },
  menace: (scene, card) =>
    scene.they
      .with([CENTAUR, SPIDER])
      .attack(card)
      .refuses((s) => s.block(SPIDER, card))
      .block([CENTAUR, SPIDER], card),
  islandwalk: (scene, card) => {
    scene.they.with([SPIDER]).attack(card).block(SPIDER, card);
    scene.they
      .with([SPIDER, "Island"])
      .attack(card)
      .refuses((s) => s.block(SPIDER, card));
  },
  reach: (scene, card) => scene.they.with([FLYER]).nextTurn().attack(FLYER).block(card, FLYER),
  vigilance: (scene, card) => scene.attack(card).shows(card, UNTAPPED),
  defender: (scene, card) => scene.refuses((s) => s.attack(card)),
  haste: (scene, card) => scene.attack(card).shows(card, { attacking: true }),
  flash: (_, card) => given().nextTurn().cast(card).shows(card, { controller: 0 }),
  "first strike": (scene, card) => {
    // The first blocker would kill it, given the chance. Against menace, a harmless one joins in.
    const blockers = [
      "Baleful Strix",
      ...(scene.find(card)?.keywords.includes("menace") ? ["Wall of Omens"] : []),
    ];
    scene.they.with(blockers).attack(card).block(blockers, card).endCombat().shows(card, { damage: 0 });
  },
  deathtouch: (scene, card) => {
    const blocker = "Sentinel Spider";
    expect(
      scene.they.with([blocker]).attack(card).block(blocker, card).endCombat().find(blocker),
    ).toBeUndefined();
  },
  trample: (scene, card) => {
    const blocked = scene.they.with([ELVES]).attack(card).block(ELVES, card);
    expect(blocked.endCombat().result.seats[1].life).toBe(21 - powerOf(blocked, card));
  },
  lifelink: (scene, card) =>
    expect(scene.attack(card).endCombat().result.seats[0].life).toBe(20 + powerOf(scene, card)),
  hexproof: (scene, card) => scene.refuses((s) => s.they.cast(BOLT, card)).cast("Giant Growth", card),
  shroud: (scene, card) => scene.refuses((s) => s.they.cast(BOLT, card)).refuses((s) => s.cast(BOLT, card)),
  indestructible: (scene, card) => {
    scene.they.cast(KILL, card).they.cast(BOLT, card).shows(card, { damage: 3 });
    expect(scene.nextTurn().they.cast(KILL, card).find(card)).toBeUndefined();
  },
} satisfies Record<string, (scene: Scene, card: string) => unknown>;

export type Keyword = keyof typeof PROOFS;

export function proves(scene: Scene, card: string, ...keywords: Keyword[]): void {
  for (const keyword of keywords) PROOFS[keyword](scene, card);
}

/** The card has these keywords and no others. */
export function provesPrinted(card: string, keywords: Keyword[]): void {
  for (const keyword of keywords)
    proves(keyword === "haste" ? given().cast(card) : given([card]), card, keyword);
  const permanent = given([card]).find(card);
  if (permanent?.stats)
    expect(permanent.keywords.filter((name) => name in PROOFS).sort()).toEqual(keywords.toSorted());
}
