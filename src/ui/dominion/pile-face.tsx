import "./dominion.css";
import { FlaskRound } from "lucide-preact";
import type { JSX } from "preact";
import { type Cost, costText, isFiveTwo, type Pile } from "../../dominion/cards/pile.ts";
import { type Badges, Card, type CardSize, type Frame, isRoomy } from "../kit/card.tsx";
import { worthOf } from "./worth.ts";

/** What a face needs. The cards of the shared Supply have no more than this. */
type FaceFacts = Pick<Pile, "name" | "cost" | "types" | "text">;

/** The types that colour a frame, in the order they claim it. */
const COLOURED = ["Treasure", "Victory", "Curse", "Night", "Attack", "Reaction", "Duration", "Opening"];

const METALS = ["Copper", "Silver", "Gold", "Platinum"];

function cardFrame({ name, types }: Pick<Pile, "name" | "types">): Frame {
  const coloured = METALS.includes(name) ? [name] : COLOURED.filter((type) => types.includes(type));
  const [a = "Action", b = a] = coloured;
  const finish = types.includes("Treasure") ? "metal" : a === "Action" ? "paper" : "deep";
  return { colours: [`var(--${a})`, `var(--${b})`], finish };
}

/** A card's colours, for a chip that stands for it. */
export function frameOf(pile: Pick<Pile, "name" | "types">): Record<string, string> {
  const [a, b] = cardFrame(pile).colours;
  return { "--a": a, "--b": b };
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

/** The sums and bonuses that players scan for are bold. */
function Summary({ text }: { readonly text: string }): JSX.Element {
  const parts = text.split(/(\+?\$\d+|\+\d+ (?:(?:Card|Action|Buy)s?|VP))/);
  return <span>{parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}</span>;
}

function worthFor(pile: FaceFacts): JSX.Element | undefined {
  const { coins, points } = worthOf(pile);
  if (!coins && !points) return undefined;
  return (
    <>
      {coins && (
        <b>
          <small>$</small>
          {coins}
        </b>
      )}
      {points && (
        <b>
          {points}
          <small>VP</small>
        </b>
      )}
    </>
  );
}

export function pileFace(pile: FaceFacts, size: CardSize, badges?: Badges): JSX.Element {
  // Where room is short, "Action" goes without saying beside "Attack" or "Duration".
  const isBrief = !isRoomy(size) && /^Action,(Attack|Duration|Reaction)/.test(pile.types.join());
  return (
    <Card
      size={size}
      subject={{ game: "dominion", name: pile.name, type: pile.types.join(" ") }}
      frame={cardFrame(pile)}
      cost={!isFiveTwo(pile) && <Price cost={pile.cost} />}
      type={pile.types.slice(isBrief ? 1 : 0).join(" · ")}
      worth={size === "brief" ? undefined : worthFor(pile)}
      text={pile.text && <Summary text={pile.text} />}
      badges={badges}
    />
  );
}
