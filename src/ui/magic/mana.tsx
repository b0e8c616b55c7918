import "./mana.css";
import { RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { type Card, COLOUR_NAMES, coloursIn, isLand } from "../../magic/cards/card.ts";
import { symbolsOf } from "../../magic/cards/mana.ts";

function spoken(symbol: string): string {
  if (symbol === "T") return "tap";
  const colours = coloursIn(symbol).map((colour) => COLOUR_NAMES[colour]);
  return colours.join(" or ") || symbol;
}

/** Our own mana symbol: a letter on a tinted stone, so that colour is never the only signal. A hybrid has two halves. */
export function Pip({ symbol }: { readonly symbol: string }): JSX.Element {
  const halves = symbol.split("/");
  const [first = "plain", second = first] = halves.map((half) => coloursIn(half)[0] ?? "plain");
  return (
    <span
      class={halves.length > 1 ? "pip hybrid" : "pip"}
      role="img"
      aria-label={spoken(symbol)}
      style={{ "--left": `var(--pip-${first})`, "--right": `var(--pip-${second})` }}
    >
      {symbol === "T" ? <RotateCw size="1em" strokeWidth={3} /> : symbol}
    </span>
  );
}

export function Pips({ symbols }: { readonly symbols: readonly string[] }): JSX.Element {
  return (
    <span class="pips">
      {symbols.map((symbol, index) => (
        <Pip key={index} symbol={symbol} />
      ))}
    </span>
  );
}

/** A land shows what it makes. With no cost known, the mana value stands apart from the colours. */
export function Cost({ card }: { readonly card: Card }): JSX.Element | null {
  if (isLand(card)) {
    const produces = card.produces ?? [];
    return produces.length > 3 ? <span class="mana-value">Any</span> : <Pips symbols={produces} />;
  }
  if (card.cost !== undefined) return <Pips symbols={symbolsOf(card.cost)} />;
  const colours = card.colours ?? [];
  return (
    <>
      {card.manaValue !== undefined && (
        <span class="mana-value" role="img" aria-label={`mana value ${card.manaValue}`}>
          <small>MV</small>
          {card.manaValue}
        </span>
      )}
      <Pips symbols={card.hybrid ? [colours.join("/")] : colours} />
    </>
  );
}

export function RulesText({ text }: { readonly text: string }): JSX.Element {
  // The symbols of one cost stay on one line.
  const parts = text.split(/((?:\{[^{}]{1,5}\})+)/);
  return (
    <span>
      {parts.map((part, index) =>
        index % 2 === 1 ? <Pips key={index} symbols={part.slice(1, -1).split("}{")} /> : part,
      )}
    </span>
  );
}
