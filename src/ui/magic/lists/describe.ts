import { count, listed } from "../../../engine/words.ts";
import { type ListStatus, type ListSummary, STARTER_LIST } from "../../../protocol/lists.ts";

export function describeList({ id, size, cube, set }: ListSummary): string {
  const cards = count(size, "card");
  if (id === STARTER_LIST) return `${cards} chosen for Winston`;
  if (set) return `${cards}, ${set.released.slice(0, 4)}`;
  return cube ? `${cards} from CubeCobra` : cards;
}

export function describeUnreadable({ size, unreadable = 0 }: ListSummary): string {
  if (unreadable === 0) return "";
  return `, ${unreadable === size ? "all" : unreadable.toLocaleString("en")} without rules text`;
}

export function describeBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Every list can be drafted offline. This says with what, and the room that it takes. */
export function describeStatus({ size, unreadable = 0 }: ListSummary, status: ListStatus): string {
  const { shown = 0, bytes = 0 } = status.pictures ?? {};
  const ofAll = (some: number): string => `${some.toLocaleString("en")} of ${count(size, "card")}`;
  const parts = [
    unreadable > 0 && unreadable < size && `rules text for ${ofAll(size - unreadable)}`,
    shown > 0 && (shown < size ? `pictures for ${ofAll(shown)}` : "pictures"),
  ].filter((part) => part !== false);
  const plain = unreadable > 0 ? "without rules text" : "as text";
  return `Ready offline ${parts.length > 0 ? `with ${listed(parts)}` : plain} · ${describeBytes(status.bytes + bytes)}`;
}
