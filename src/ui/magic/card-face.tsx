import type { JSX } from "preact";
import { type Card as Facts, isCreature, isLand } from "../../magic/cards/card.ts";
import { frontOf } from "../../magic/cards/names.ts";
import { sectionOf } from "../../magic/cards/order.ts";
import { type Badges, Card, type CardSize, type Frame, isRoomy } from "../kit/card.tsx";
import { CardPicture } from "./card-picture.tsx";
import { Cost, RulesText } from "./mana.tsx";
import { wholeText } from "./whole-text.ts";

const FINISHES: Readonly<Record<string, Frame["finish"]>> = {
  W: "pale",
  colourless: "metal",
  unknown: "paper",
};

/** A land has the colours that it makes inside an earthen rim, and a card of several colours has a gold one. */
function frameOf(card: Facts): Frame {
  const section = sectionOf(card);
  const colours = (isLand(card) ? card.produces : card.colours) ?? [];
  const finish = FINISHES[section] ?? "deep";
  const [a = section, b = a] = colours.length <= 2 ? colours : [];
  const paint = (end: string): string => `var(--${end === "W" && finish === "deep" ? "W-deep" : end})`;
  const rim = section === "multi" || section === "land" ? paint(section) : undefined;
  return { colours: [paint(a), paint(b)], finish, rim };
}

/** Smaller faces keep the word that matters most, and the smallest leave a creature to its stats. */
function typeFor(card: Facts, size: CardSize): string | undefined {
  if (size === "large" || size === "row") return card.type;
  if (size !== "medium" && card.stats && isCreature(card)) return undefined;
  const [kinds = "", subtypes = ""] = card.type?.split("//")[0]?.split(" — ") ?? [];
  return /\b(Aura|Equipment|Vehicle|Saga)\b/.exec(subtypes)?.[0] ?? kinds.trim().split(" ").at(-1);
}

function textFor(card: Facts, size: CardSize): JSX.Element | undefined {
  const text = wholeText(card);
  if (text) return <RulesText text={text} />;
  if (text === undefined && isRoomy(size)) return <i class="card-unknown">No rules text on this device.</i>;
  return undefined;
}

/** A picture smaller than medium could not be read, so those sizes are always drawn. */
export function magicFace(
  card: Facts,
  size: CardSize,
  badges?: Badges,
  shortName = frontOf(card.name),
): JSX.Element {
  const drawn = (
    <Card
      size={size}
      subject={{ game: "magic", name: card.name, type: card.type ?? "" }}
      shortName={shortName}
      frame={frameOf(card)}
      cost={<Cost card={card} />}
      type={typeFor(card, size)}
      stats={card.stats}
      text={textFor(card, size)}
      badges={badges}
    />
  );
  return isRoomy(size) ? <CardPicture card={card}>{drawn}</CardPicture> : drawn;
}
