import type { JSX } from "preact";
import { type Card, type Colour, isLand, isNameOnly } from "../../magic/cards/card.ts";
import { sectionOf } from "../../magic/cards/order.ts";
import type { CardSize } from "../kit/card-grid.tsx";
import { isRoomy, showsLandscape, showsText } from "../kit/card-grid.tsx";
import { Landscape, type Terrain } from "../kit/landscape.tsx";
import { CardPicture } from "./card-picture.tsx";
import { Cost, RulesText } from "./mana.tsx";

const TERRAINS: Readonly<Record<Colour, Terrain>> = {
  W: "plains",
  U: "waves",
  B: "thorns",
  R: "peaks",
  G: "woods",
};

function frameOf(card: Card): Record<string, string> {
  const colours = (isLand(card) ? card.produces : card.colours) ?? [];
  const [a = sectionOf(card), b = a] = colours.length <= 2 ? colours : [];
  return { "--a": `var(--${a})`, "--b": `var(--${b})` };
}

/** Small faces have room for "Creature", but not for "Legendary Creature — Human Wizard". */
function typeFor(card: Card, size: CardSize): string {
  const type = card.type ?? "";
  return size === "large" || size === "row" ? type : type.replace(/^Legendary | [—/].*/g, "");
}

function textFace(card: Card, size: CardSize): JSX.Element {
  const hasText = !!card.text && showsText(size);
  const [colour] = (isLand(card) ? card.produces : card.colours) ?? [];
  return (
    <span class="card" data-size={size} style={frameOf(card)}>
      <span class="card-title">
        <b>{card.name}</b>
        <Cost card={card} />
      </span>
      {showsLandscape(size) && <Landscape name={card.name} terrain={colour ? TERRAINS[colour] : "towers"} />}
      {!isNameOnly(card) && (
        <span class="card-type">
          <span class={size === "large" ? "" : "clip"}>{typeFor(card, size)}</span>
          {card.stats && <b>{card.stats}</b>}
        </span>
      )}
      {hasText && (
        <span class="card-text">
          <RulesText text={card.text ?? ""} />
        </span>
      )}
    </span>
  );
}

/** A picture smaller than medium could not be read, so those sizes stay text. */
export function magicFace(card: Card, size: CardSize): JSX.Element {
  const text = textFace(card, size);
  return isRoomy(size) ? <CardPicture card={card}>{text}</CardPicture> : text;
}
