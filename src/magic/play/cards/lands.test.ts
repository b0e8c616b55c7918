import { ability, ENTERS } from "./testing/acts.ts";
import {
  type Check,
  does,
  entersTapped,
  entersWithCounters,
  fetches,
  landcycles,
  makes,
  makesChosenColour,
  testCards,
} from "./testing/checks.ts";
import { AXE, CENTAUR, FLYER, HOUND, LAND, SPIDER, UNPAID, UNTAPPED } from "./testing/props.ts";
import { given } from "./testing/scene.ts";

const entersUntapped: Check = (card) =>
  given()
    .play(card)
    .shows(card, UNTAPPED)
    .has({ life: [20, 20] });
const painLand = (colours: string): Check[] => [entersUntapped, makes(`${colours}C`, { life: 1 })];
const gainLand = (colours: string): Check[] => [
  entersTapped,
  does(ENTERS, { life: [21, 20] }),
  makes(colours),
];
const makesNoMana: Check = (card) => given([card]).refuses((s) => s.cast(AXE, [], UNPAID));
const FETCH_LAND = [entersUntapped, makesNoMana, fetches(ability("T, sacrifice"), "tapped")];

/** For {1} it is a 2/2 for the turn, and still a land. */
const animates: Check = (card) => {
  given([{ name: card, tapped: true }]).refuses((s) => s.use(card, ""));
  const creature = given([card, LAND]).use(card, "").stats(card, "2/2");
  creature
    .attack(card)
    .nextTurn()
    .has({ life: [20, 18] })
    .stats(card, undefined);
  creature.refuses((s) => s.they.cast("Into the Roil", card));
};

testCards("lands", {
  "Adarkar Wastes": painLand("WU"),
  "Battlefield Forge": painLand("RW"),
  Brushland: painLand("GW"),
  "Caves of Koilos": painLand("WB"),
  "Karplusan Forest": painLand("RG"),
  "Llanowar Wastes": painLand("BG"),
  "Shivan Reef": painLand("UR"),
  "Sulfurous Springs": painLand("BR"),
  "Underground River": painLand("UB"),
  "Yavimaya Coast": painLand("GU"),

  "Bloodfell Caves": gainLand("BR"),
  "Blossoming Sands": gainLand("GW"),
  "Dismal Backwater": gainLand("UB"),
  "Jungle Hollow": gainLand("BG"),
  "Rugged Highlands": gainLand("RG"),
  "Scoured Barrens": gainLand("WB"),
  "Swiftwater Cliffs": gainLand("UR"),
  "Thornwood Falls": gainLand("GU"),
  "Tranquil Cove": gainLand("WU"),
  "Wind-Scarred Crag": gainLand("RW"),

  "Evolving Wilds": FETCH_LAND,
  "Terramorphic Expanse": FETCH_LAND,
  "Fabled Passage": [
    ...FETCH_LAND,
    fetches((s, card) => s.with([card, LAND, LAND]).use(card, ""), "tapped"),
    fetches((s, card) => s.with([card, LAND, LAND, LAND]).use(card, ""), "untapped"),
  ],
  "Prismatic Vista": [
    entersUntapped,
    makesNoMana,
    fetches((s, card) => ability("T, sacrifice")(s, card).has({ life: [19, 20] }), "untapped"),
  ],
  "Ash Barrens": [entersUntapped, makes("C"), landcycles("1", "Island", "Mutavault")],

  "City of Brass": [
    entersUntapped,
    makes("WUBRG", { life: 1 }),
    (card) =>
      given([card], ["Icy Manipulator"])
        .they.use("Icy Manipulator", "1", card)
        .has({ life: [19, 20] }),
  ],
  "Mana Confluence": [entersUntapped, makes("WUBRG", { life: 1 })],
  "Grand Coliseum": [entersTapped, makes("WUBRGC", { life: 1 })],
  "Gemstone Mine": [
    entersUntapped,
    entersWithCounters("mining", 3),
    makes("WUBRG", { counters: { mining: 2 } }),
    makesNoMana,
    (card) =>
      given()
        .play(card)
        .cast(HOUND, [], UNPAID)
        .shows(card, { counters: { mining: 2 } }),
    (card) =>
      given([{ name: card, counters: { mining: 1 } }])
        .cast(HOUND, [], UNPAID)
        .has({ graveyard: [card] }),
  ],
  "Mirrodin's Core": [
    entersUntapped,
    makes("C"),
    makes("WUBRGC", { counters: { charge: 1 } }),
    (card) => {
      const charged = ability("T")(given(), card)
        .shows(card, { counters: { charge: 1 } })
        .nextTurn(2);
      charged.cast(AXE, [], UNPAID).shows(card, { counters: { charge: 1 } });
      charged.cast(HOUND, [], UNPAID).shows(card, { counters: {} });
    },
  ],
  "Shimmerdrift Vale": [entersTapped, makesChosenColour],
  "Uncharted Haven": [entersTapped, makesChosenColour],

  "Mishra's Factory": [
    entersUntapped,
    makes("C"),
    animates,
    (card) => {
      const pump = { ability: 2 };
      given([card, CENTAUR])
        .refuses((s) => s.use(card, "", CENTAUR, pump))
        .refuses((s) => s.use(card, "", card, pump));
      const worker = given([card, LAND])
        .use(card, "")
        .refuses((s) => s.they.cast("Go for the Throat", card));
      worker.use(card, "", card, pump).shows(card, { stats: "3/3", tapped: true });
    },
  ],
  Mutavault: [
    entersUntapped,
    makes("C"),
    animates,
    (card) => {
      const creature = given([card, LAND, "Master Splicer", "Mishra's Factory"])
        .use(card, "")
        .stats(card, "3/3");
      creature.they.cast("Go for the Throat", card).has({ graveyard: [card] });
    },
  ],
  Quicksand: [
    entersUntapped,
    makes("C"),
    (card) => {
      const attacked = given([], [SPIDER, FLYER, CENTAUR]).nextTurn().attack(SPIDER, FLYER);
      for (const name of [FLYER, CENTAUR]) attacked.with([card]).refuses((s) => s.use(card, "", name));
      attacked
        .with([card])
        .use(card, "", SPIDER)
        .has({ mine: [] })
        .stats(SPIDER, "1/2")
        .nextTurn()
        .stats(SPIDER, "2/4");
    },
    (card) =>
      given([{ name: card, tapped: true }, CENTAUR])
        .attack(CENTAUR)
        .refuses((s) => s.use(card, "", CENTAUR)),
  ],
});
