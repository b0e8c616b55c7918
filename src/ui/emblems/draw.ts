import { commands, icons, numbers } from "virtual:emblem-paths";
import { emblemOf, type Subject } from "./choose.ts";
import { unpack } from "./packing.ts";

const paths = new Map<string, string>();

/** The SVG path of a card's emblem, in a square of 256. */
export function pathOf(subject: Subject): string | undefined {
  const icon = emblemOf(subject);
  if (!paths.has(icon)) {
    const place = icons.indexOf(icon);
    paths.set(icon, unpack([commands[place] ?? "", numbers[place] ?? ""]));
  }
  return paths.get(icon);
}
