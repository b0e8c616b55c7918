import {
  activated,
  always,
  chooseOne,
  enchant,
  kicker,
  type Line,
  loyalty,
  spell,
  when,
  whenever,
} from "../vocabulary/abilities.ts";
import { spend } from "../vocabulary/costs.ts";
import {
  attach,
  bounce,
  bury,
  CHOOSE_COLOUR,
  choose,
  destroy,
  draw,
  exile,
  fetchLand,
  freeze,
  gainLife,
  grow,
  may,
  mayPay,
  modify,
  move,
  pump,
  scry,
  tap,
  token,
} from "../vocabulary/effects.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  any,
  atLeast,
  atMost,
  CARD_IN_HAND,
  CREATURE,
  card,
  controllerOf,
  creature,
  each,
  KICKED,
  matches,
  OPPONENT,
  PERMANENT,
  permanent,
  powerOf,
  THEIR_CREATURE,
  target,
  toughnessOf,
  YOUR_CREATURE,
} from "../vocabulary/filters.ts";
import { cycling, equip, PROWESS } from "../vocabulary/keywords.ts";
import { AVATAR, INVESTIGATE, KITHKIN, KNIGHT, PHYREXIAN_GOLEM, SOLDIER, SPIRIT } from "./tokens.ts";

export const WHITE: Readonly<Record<string, Line>> = {
  Condemn: spell([
    move(target(creature({ is: "attacking" })), "bottom"),
    gainLife(toughnessOf("target"), controllerOf("target")),
  ]),
  "Doomed Traveler": when("dies", token(SPIRIT)),
  "Gideon's Lawkeeper": activated({ mana: "{W}", tap: true }, "Tap a creature", tap(target(CREATURE))),
  "Gods Willing": spell([CHOOSE_COLOUR, modify(target(YOUR_CREATURE), { protection: "chosen" }), scry(1)]),
  "Isamaru, Hound of Konda": [],
  "Path to Exile": spell([
    exile(target(CREATURE)),
    may("Fetch a basic land?", fetchLand({ who: controllerOf("target") }), controllerOf("target")),
  ]),
  "Swords to Plowshares": spell([
    exile(target(CREATURE)),
    gainLife(powerOf("target"), controllerOf("target")),
  ]),
  "Thraben Inspector": when("enters", INVESTIGATE),
  "Adanto Vanguard": [
    always("self", { plus: [2, 0] }, matches("self", card({ is: "attacking" }))),
    activated({ life: 4 }, "Become indestructible", modify("self", { gains: "indestructible" })),
  ],
  "Ancestral Blade": [
    when("enters", [token(SOLDIER), attach("self", "it")]),
    always("attached", { plus: [1, 1] }),
    equip("{1}"),
  ],
  "Cathar Commando": [
    "flash",
    activated(
      { mana: "{1}", self: "sacrifice" },
      "Destroy an artifact or enchantment",
      destroy(target(ARTIFACT_OR_ENCHANTMENT)),
    ),
  ],
  "Feat of Resistance": spell([
    grow(target(YOUR_CREATURE)),
    CHOOSE_COLOUR,
    modify("target", { protection: "chosen" }),
  ]),
  "Journey to Nowhere": [
    when("enters", exile(target(CREATURE), "linked")),
    when("leaves", move("linked", "battlefield")),
  ],
  "Kor Skyfisher": [
    "flying",
    when("enters", [choose("return", each(permanent({ of: "you" }))), bounce("it")]),
  ],
  Pacifism: [enchant(CREATURE), always("attached", { rules: ["can't attack", "can't block"] })],
  "Raise the Alarm": spell(token(SOLDIER, 2)),
  "Seasoned Hallowblade": activated(
    { spending: spend("discard", CARD_IN_HAND) },
    "Tap it, and become indestructible",
    [tap("self"), modify("self", { gains: "indestructible" })],
  ),
  "Seeker of the Way": [
    PROWESS,
    whenever(
      "cast",
      { subject: card({ of: "you", not: "creature" }) },
      modify("self", { gains: "lifelink" }),
    ),
  ],
  "Selfless Spirit": [
    "flying",
    activated(
      { self: "sacrifice" },
      "Make your creatures indestructible",
      modify(each(YOUR_CREATURE), { gains: "indestructible" }),
    ),
  ],
  "Spirited Companion": when("enters", draw()),
  "Stormfront Pegasus": "flying",
  "Valorous Stance": spell(
    chooseOne({
      "Make a creature indestructible": modify(target(CREATURE), { gains: "indestructible" }),
      "Destroy a creature of toughness 4 or more": destroy(target(creature({ is: atLeast("toughness", 4) }))),
    }),
  ),
  "Wall of Omens": ["defender", when("enters", draw())],
  Arrest: [
    enchant(CREATURE),
    always("attached", { rules: ["can't attack", "can't block", "can't activate", "can't make mana"] }),
  ],
  "Attended Knight": ["first strike", when("enters", token(SOLDIER))],
  "Blade Splicer": [
    when("enters", token(PHYREXIAN_GOLEM)),
    always(each(permanent({ of: "you", subtype: "Golem" })), { gains: "first strike" }),
  ],
  "Inspiring Overseer": ["flying", when("enters", [gainLife(1), draw()])],
  "Kor Hookmaster": when("enters", [tap(target(THEIR_CREATURE)), freeze("target")]),
  "Kor Sanctifiers": [
    kicker("{W}"),
    whenever("enters", { if: KICKED }, destroy(target(ARTIFACT_OR_ENCHANTMENT))),
  ],
  "Mentor of the Meek": whenever(
    "enters",
    { subject: creature({ of: "you", identity: "other", is: atMost("power", 2) }) },
    mayPay("{1}", "Pay {1} to draw a card?", draw()),
  ),
  "Midnight Haunting": spell(token(SPIRIT, 2)),
  "Oblivion Ring": [
    when("enters", exile(target(permanent({ not: "land", identity: "other" })), "linked")),
    when("leaves", move("linked", "battlefield")),
  ],
  "Pegasus Courser": [
    "flying",
    when("attacks", modify(target(creature({ identity: "other", is: "attacking" })), { gains: "flying" })),
  ],
  "Sandsteppe Outcast": when(
    "enters",
    chooseOne({ "A +1/+1 counter": grow(), "A flying Spirit": token(SPIRIT) }),
  ),
  "Thalia, Heretic Cathar": [
    "first strike",
    { kind: "others enter tapped", filter: THEIR_CREATURE },
    { kind: "others enter tapped", filter: any("land", { of: "opponent", not: "basic" }) },
  ],
  "Ajani Goldmane": [
    loyalty(1, "Gain 2 life", gainLife(2)),
    loyalty(-1, "Counters and vigilance", [
      grow(each(YOUR_CREATURE)),
      modify(each(YOUR_CREATURE), { gains: "vigilance" }),
    ]),
    loyalty(-6, "Make an Avatar", token(AVATAR)),
  ],
  "Cast Out": [
    "flash",
    when("enters", exile(target(permanent({ not: "land", of: "opponent" })), "until source leaves")),
    cycling("{W}"),
  ],
  "Faith's Fetters": [
    enchant(PERMANENT),
    when("enters", gainLife(4)),
    always("attached", { rules: ["can't attack", "can't block", "can't activate"] }),
  ],
  "Felidar Savior": [
    "lifelink",
    when("enters", grow(target(creature({ of: "you", identity: "other" }), 0, 2))),
  ],
  "Gallant Cavalry": ["vigilance", when("enters", token(KNIGHT))],
  "Master Splicer": [
    when("enters", token(PHYREXIAN_GOLEM)),
    always(each(permanent({ of: "you", subtype: "Golem" })), { plus: [1, 1] }),
  ],
  "Restoration Angel": [
    "flash",
    "flying",
    when(
      "enters",
      may("Exile the target, and return it?", [
        exile(target(creature({ of: "you", notSubtype: "Angel" }))),
        move("it", "battlefield", { controller: "you" }),
      ]),
    ),
  ],
  "Wrath of God": spell(bury(each(CREATURE))),
  "Cloudgoat Ranger": [
    when("enters", token(KITHKIN, 3)),
    activated(
      { spending: spend("tap", permanent({ of: "you", subtype: "Kithkin", is: "untapped" }), 3) },
      "+2/+0 and flying",
      pump("self", 2, 0, "flying"),
    ),
  ],
  "Serra Angel": ["flying", "vigilance"],
  "Sentinel of the Eternal Watch": [
    "vigilance",
    whenever("beginning of combat", { subject: OPPONENT }, tap(target(THEIR_CREATURE))),
  ],
  "Sun Titan": [
    "vigilance",
    when(
      ["enters", "attacks"],
      may(
        "Return the target to the battlefield?",
        move(target(permanent({ in: "graveyard", of: "you", is: atMost("manaValue", 3) })), "battlefield"),
      ),
    ),
  ],
  "Triplicate Spirits": ["convoke", spell(token(SPIRIT, 3))],
};
