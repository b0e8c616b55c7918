import paths from "virtual:emblem-paths";
import { emblemOf, type Subject } from "./choose.ts";

/** The SVG path of a card's emblem, in a square of 512. */
export function pathOf(subject: Subject): string | undefined {
  return paths[emblemOf(subject)];
}
