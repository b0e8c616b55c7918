import { count } from "../../../engine/words.ts";
import { type ListStatus, type ListSummary, STARTER_LIST } from "../../../protocol/lists.ts";

export function describeList({ id, size, guessed, cube, set }: ListSummary): string {
  const cards = count(size, "card");
  if (id === STARTER_LIST) return `${cards} chosen for Winston, with rules text`;
  if (set) return `${cards}, ${set.released.slice(0, 4)}`;
  const origin = cube ? `${cards} from CubeCobra` : cards;
  return guessed > 0
    ? `${origin}, ${guessed === size ? "all" : guessed.toLocaleString("en")} without rules text`
    : origin;
}

export function describeBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function lacksPictures({ unasked, pictures }: ListStatus): boolean {
  return pictures !== null && (unasked > 0 || pictures.stored < pictures.total);
}

/** Every list can be drafted offline. This says with what, and the room that it takes. */
export function describeStatus({ guessed }: ListSummary, status: ListStatus): string {
  const { stored = 0, bytes = 0 } = status.pictures ?? {};
  const withPictures = lacksPictures(status) ? `with ${count(stored, "picture")} so far` : "with pictures";
  const asText = guessed > 0 && status.unasked > 0 ? "without card details" : "as text";
  return `Ready offline ${stored > 0 ? withPictures : asText} · ${describeBytes(status.bytes + bytes)}`;
}
