import type { JSX } from "preact";
import { at, range } from "../../engine/arrays.ts";
import { hashOf } from "../../engine/words.ts";

export type Terrain = "plains" | "waves" | "thorns" | "peaks" | "woods" | "towers";

type Random = () => number;

/** The same name always gives the same picture. */
function randomFrom(name: string): Random {
  let state = hashOf(name);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 374761393;
    return (state >>> 0) / 2 ** 32;
  };
}

/** One stretch of a skyline, as relative path commands that end at the height where they began. */
const STRETCHES: Readonly<Record<Terrain, (size: number) => string>> = {
  plains: (size) => `q${20 * size} ${-9 * size} ${40 * size} 0t${40 * size} 0`,
  waves: (size) =>
    `q${9 * size} 0 ${14 * size} ${-7 * size}q${-1 * size} ${7 * size} ${9 * size} ${7 * size}`,
  thorns: (size) =>
    `q${9 * size} 0 ${7 * size} ${-19 * size}q${3 * size} ${19 * size} ${12 * size} ${19 * size}`,
  peaks: (size) =>
    `l${16 * size} ${-21 * size}l${6 * size} ${8 * size}l${4 * size} ${-3 * size}l${13 * size} ${16 * size}`,
  woods: (size) =>
    `l${4 * size} ${-8 * size}h${-2 * size}l${5 * size} ${-10 * size}l${5 * size} ${10 * size}h${-2 * size}l${4 * size} ${8 * size}`,
  towers: (size) =>
    `h${5 * size}v${-15 * size}l${4.5 * size} ${-6 * size}l${4.5 * size} ${6 * size}v${8 * size}h${7 * size}v${7 * size}`,
};

function ridge(terrain: Terrain, height: number, random: Random): string {
  const stretches = range(18).map(() => STRETCHES[terrain](Math.round(2 + random() * 3) / 4));
  return `M${-Math.round(random() * 24)} ${height}${stretches.join("")}H170V120H-30z`;
}

/** A picture of our own for a card: a skyline drawn from its name, in the colours of its frame. */
export function Landscape({
  name,
  terrain: given,
}: {
  readonly name: string;
  readonly terrain?: Terrain;
}): JSX.Element {
  const random = randomFrom(name);
  // A card whose frame says nothing about it gets a terrain and a colour of its own.
  const terrain = given ?? at(Object.keys(STRETCHES) as Terrain[], Math.floor(random() * 6));
  const tint = `oklch(62% 0.085 ${Math.floor(random() * 360)})`;
  return (
    <span class="landscape" style={given ? {} : { "--a": tint, "--b": tint }}>
      <svg viewBox="0 0 160 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <circle cx={35 + random() * 90} cy={36 + random() * 12} r={9 + random() * 8} />
        {[62, 76, 92].map((height) => (
          <path key={height} d={ridge(terrain, height, random)} />
        ))}
      </svg>
    </span>
  );
}
