import { hashOf } from "../engine/words.ts";

/** The same text for equal data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "object" && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

const known = new WeakMap<object, string>();

/** An id that follows from the content: its length and two hashes. `crypto.subtle` is missing over plain HTTP. */
export function fingerprint(value: object): string {
  const remembered = known.get(value);
  if (remembered) return remembered;
  const text = canonical(value);
  let [first, second] = [0x811c9dc5, 0];
  for (let place = 0; place < text.length; place++) {
    const unit = text.charCodeAt(place);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ unit, 0x85ebca6b);
  }
  const id = [text.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
  known.set(value, id);
  return id;
}

/** An id for a second version of a record. It follows from the content, so restoring twice makes one copy. */
export function forkId(id: string, content: unknown): string {
  return `${id.slice(0, 70)}-${hashOf(canonical(content)).toString(36)}`;
}
