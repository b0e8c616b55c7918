import "./deals.css";
import type { ComponentChildren, JSX } from "preact";
import type { GameId } from "../../formats.ts";

interface DealCardProps {
  readonly game: GameId | undefined;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A deal, still face down. */
export function DealCard({ game, title, children }: DealCardProps): JSX.Element {
  return (
    <section class="felt deal" data-game={game}>
      <div aria-hidden="true">
        <i class="card-back" />
        <i class="card-back" />
        <i class="card-back" />
      </div>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
