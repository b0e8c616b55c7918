import { activated, ENTERS_TAPPED, enters, type Line, mana, when } from "../vocabulary/abilities.ts";
import {
  counters,
  damage,
  fetchLand,
  gainLife,
  modify,
  onlyIf,
  pump,
  sacrifice,
  untap,
} from "../vocabulary/effects.ts";
import {
  any,
  BASIC_LAND,
  countersOn,
  countOf,
  creature,
  each,
  greater,
  none,
  target,
} from "../vocabulary/filters.ts";
import { landcycling } from "../vocabulary/keywords.ts";
import { ALL_CREATURE_TYPES } from "../vocabulary/types.ts";

const painLand = (letters: string): Line => [mana("C"), mana(letters, {}, damage(1, "you"))];
const gainLand = (letters: string): Line => [ENTERS_TAPPED, when("enters", gainLife(1)), mana(letters)];
const FETCHES_TAPPED = activated({ tap: true, self: "sacrifice" }, "Fetch a basic land", fetchLand());
const CHOSEN_COLOUR = [enters({ tapped: true, choose: "colour" }), mana("chosen")];

export const LANDS: Readonly<Record<string, Line>> = {
  "Adarkar Wastes": painLand("WU"),
  "Ash Barrens": [mana("C"), landcycling("{1}", "basic land", BASIC_LAND)],
  "Battlefield Forge": painLand("RW"),
  "Bloodfell Caves": gainLand("BR"),
  "Blossoming Sands": gainLand("GW"),
  Brushland: painLand("GW"),
  "Caves of Koilos": painLand("WB"),
  "City of Brass": [when("tapped", damage(1, "you")), mana("WUBRG")],
  "Dismal Backwater": gainLand("UB"),
  "Evolving Wilds": FETCHES_TAPPED,
  "Fabled Passage": activated({ tap: true, self: "sacrifice" }, "Fetch a basic land", [
    fetchLand(),
    onlyIf(greater(countOf(each(any("land", { of: "you" }))), 3), untap("it")),
  ]),
  "Gemstone Mine": [
    enters({ counters: ["mining", 3] }),
    mana("WUBRG", { counters: ["mining", -1] }, onlyIf(none(countersOn("mining")), sacrifice("self"))),
  ],
  "Grand Coliseum": [ENTERS_TAPPED, painLand("WUBRG")],
  "Jungle Hollow": gainLand("BG"),
  "Karplusan Forest": painLand("RG"),
  "Llanowar Wastes": painLand("BG"),
  "Mana Confluence": mana("WUBRG", { life: 1 }),
  "Mirrodin's Core": [
    mana("C"),
    activated({ tap: true }, "Put a charge counter on it", counters(1, "charge")),
    mana("WUBRG", { counters: ["charge", -1] }),
  ],
  "Mishra's Factory": [
    mana("C"),
    activated(
      { mana: "{1}" },
      "Become a 2/2",
      modify("self", { addTypes: ["artifact", "creature"], addSubtypes: ["Assembly-Worker"], base: [2, 2] }),
    ),
    activated(
      { tap: true },
      "+1/+1 to an Assembly-Worker",
      pump(target(creature({ subtype: "Assembly-Worker" })), 1, 1),
    ),
  ],
  Mutavault: [
    mana("C"),
    activated(
      { mana: "{1}" },
      "Become a 2/2",
      modify("self", { addTypes: ["creature"], addSubtypes: [ALL_CREATURE_TYPES], base: [2, 2] }),
    ),
  ],
  "Prismatic Vista": activated(
    { tap: true, life: 1, self: "sacrifice" },
    "Fetch a basic land",
    fetchLand({ tapped: false }),
  ),
  Quicksand: [
    mana("C"),
    activated(
      { tap: true, self: "sacrifice" },
      "-1/-2 to an attacker",
      pump(target(creature({ without: "flying", is: "attacking" })), -1, -2),
    ),
  ],
  "Rugged Highlands": gainLand("RG"),
  "Scoured Barrens": gainLand("WB"),
  "Shimmerdrift Vale": CHOSEN_COLOUR,
  "Shivan Reef": painLand("UR"),
  "Sulfurous Springs": painLand("BR"),
  "Swiftwater Cliffs": gainLand("UR"),
  "Terramorphic Expanse": FETCHES_TAPPED,
  "Thornwood Falls": gainLand("GU"),
  "Tranquil Cove": gainLand("WU"),
  "Uncharted Haven": CHOSEN_COLOUR,
  "Underground River": painLand("UB"),
  "Wind-Scarred Crag": gainLand("RW"),
  "Yavimaya Coast": painLand("GU"),
};
