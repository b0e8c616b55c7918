import { isRoomy, showsLandscape, showsText } from "../kit/card-grid.tsx";
import "./dominion.css";
import { FlaskRound } from "lucide-preact";
import type { JSX } from "preact";
import { type Cost, costText, isFiveTwo, type Pile } from "../../dominion/cards/pile.ts";
import type { CardSize } from "../kit/card-grid.tsx";
import { Landscape, type Terrain } from "../kit/landscape.tsx";

/** What a face needs. The cards of the shared Supply have no more than this. */
export type FaceFacts = Pick<Pile, "name" | "cost" | "types" | "text">;

/** The types that colour a frame, in the order they claim it, each with its picture. */
const LOOKS: readonly (readonly [type: string, terrain: Terrain])[] = [
  ["Treasure", "plains"],
  ["Victory", "woods"],
  ["Curse", "thorns"],
  ["Night", "thorns"],
  ["Attack", "peaks"],
  ["Reaction", "waves"],
  ["Duration", "waves"],
  ["Opening", "plains"],
];

export function frameOf({ types }: Pick<Pile, "types">): Record<string, string> {
  const [a = "Action", b = a] = LOOKS.map(([type]) => type).filter((type) => types.includes(type));
  return { "--a": `var(--${a})`, "--b": `var(--${b})` };
}

export function terrainOf({ types }: Pick<Pile, "types">): Terrain | undefined {
  return LOOKS.find(([type]) => types.includes(type))?.[1];
}

export function Price({ cost }: { readonly cost: Cost }): JSX.Element {
  const { coins, potion, debt, mark } = cost;
  return (
    <span class="price" role="img" aria-label={costText(cost)}>
      {(coins > 0 || !(potion || debt)) && (
        <span class="coin">
          {coins}
          {mark}
        </span>
      )}
      {!!potion && <FlaskRound size="1.3em" />}
      {!!debt && <span class="debt">{debt}D</span>}
    </span>
  );
}

export function pileFace(pile: FaceFacts, size: CardSize): JSX.Element {
  return (
    <span class="card" data-size={size} style={frameOf(pile)}>
      <span class="card-title">
        <b>{pile.name}</b>
        {!isFiveTwo(pile) && <Price cost={pile.cost} />}
      </span>
      {showsLandscape(size) && <Landscape name={pile.name} terrain={terrainOf(pile)} />}
      <span class="card-type">
        <span class={isRoomy(size) ? "" : "clip"}>{pile.types.join(" · ")}</span>
      </span>
      {pile.text && showsText(size) && (
        <span class="card-text">
          <span>{pile.text}</span>
        </span>
      )}
    </span>
  );
}
