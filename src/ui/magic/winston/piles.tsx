import "./winston.css";
import type { JSX } from "preact";
import { range } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import type { WinstonTable } from "../../../magic/winston/public.ts";

const THICKEST = 9;

interface HeapProps {
  readonly label: string;
  readonly spot: string;
  readonly size: number;
  /** How many card edges show under the top one. */
  readonly edges: number;
  readonly current?: boolean;
}

function Heap({ label, spot, size, edges, current }: HeapProps): JSX.Element {
  const layers = range(edges).flatMap((edge) => [
    `0 ${edge * 2 + 1}px 0 #6f6350`,
    `0 ${edge * 2 + 2}px 0 #f0e6cf`,
  ]);
  const shadow = [...layers, `0 ${edges * 2 + 2}px 5px #0008`].join();
  return (
    <li class="winston-pile" aria-current={current} aria-label={`${label}: ${count(size, "card")}`}>
      <span data-spot={spot}>
        {size > 0 && (
          <i class="card-back" style={{ boxShadow: shadow, translate: `0 ${-edges * 2}px` }}>
            <b>{size}</b>
          </i>
        )}
      </span>
      <small>{label}</small>
    </li>
  );
}

export function Piles({
  stack,
  dealt,
  pileSizes,
  facing,
}: Pick<WinstonTable, "stack" | "dealt" | "pileSizes" | "facing">): JSX.Element {
  return (
    <ul class="winston-piles" data-many={pileSizes.length > 3}>
      <Heap
        label="Stack"
        spot="stack"
        size={stack}
        edges={Math.min(Math.max(0, stack - 1), Math.ceil((stack / dealt) * THICKEST))}
      />
      {pileSizes.map((size, pile) => (
        <Heap
          key={pile}
          label={`Pile ${pile + 1}`}
          spot={`pile-${pile}`}
          size={size}
          edges={Math.min(Math.max(0, size - 1), THICKEST)}
          current={pile === facing}
        />
      ))}
    </ul>
  );
}
