/** An SVG path of whole numbers, with its commands and its numbers apart. Kept so, paths gzip a sixth smaller. */
export type PackedPath = readonly [commands: string, numbers: string];

/** How many numbers each command takes. */
const ARITY: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7 };
/** Digits are the characters from "#" on. Values below `SHORT` take one, and the rest two. */
const ZERO = 35;
const SHORT = 78;
const BASE = 90;

const arityOf = (command: string): number => ARITY[command.toLowerCase()] ?? 0;

/** The sign goes in the lowest bit, so that small numbers of either sign are short. */
function digitsOf(number: number): number[] {
  const value = number < 0 ? -2 * number - 1 : 2 * number;
  return value < SHORT ? [value] : [SHORT + Math.floor((value - SHORT) / BASE), (value - SHORT) % BASE];
}

export function pack(path: string): PackedPath {
  let [commands, numbers] = ["", ""];
  for (const [, command = "", rest = ""] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const values = rest.match(/-?\d+/g)?.map(Number) ?? [];
    // Further numbers repeat a command, but for a move, which goes on as lines.
    const repeated = { m: "l", M: "L" }[command] ?? command;
    commands += command + repeated.repeat(values.length > 0 ? values.length / arityOf(command) - 1 : 0);
    numbers += String.fromCharCode(...values.flatMap(digitsOf).map((digit) => ZERO + digit));
  }
  return [commands, numbers];
}

export function unpack([commands, numbers]: PackedPath): string {
  let place = 0;
  const digit = (): number => numbers.charCodeAt(place++) - ZERO;
  const next = (): number => {
    const first = digit();
    const value = first < SHORT ? first : SHORT + (first - SHORT) * BASE + digit();
    return value % 2 ? -(value + 1) / 2 : value / 2;
  };
  return commands.replace(
    /./g,
    (command) => command + Array.from({ length: arityOf(command) }, next).join(" "),
  );
}
