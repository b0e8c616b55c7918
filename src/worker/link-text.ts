/** A deal as text for an address: the link's version, a slash, and deflated JSON in URL-safe base64. */
import * as v from "valibot";
import { natural } from "../engine/schemas.ts";
import { fail, ok, type Result } from "../protocol/result.ts";

const LINK_VERSION = 1;
/** This also bounds what a link can inflate to. */
const LONGEST_LINK = 8000;
const MOST_CARDS = 2000;

export const DAMAGED = fail("bad-link", "This link is damaged or cut short. Ask for it to be sent again.");
export const OTHER_VERSION = fail(
  "bad-link",
  "Another version of Pocket Draft made this link, with cards or rules that this one lacks. Update the app on both devices.",
);
const NEWER = fail("bad-link", "A newer Pocket Draft made this link. Update the app, then open it again.");

const linkSchema = v.object({
  format: v.string(),
  rules: natural,
  /** Each seat's level, and null for the person. */
  bots: v.pipe(v.array(v.nullable(v.string())), v.maxLength(4)),
  options: v.unknown(),
  /** Each card's place among the built-in ones, as a step from the place before. Runs then deflate to nothing. */
  steps: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.maxLength(MOST_CARDS)),
  /** A hash of the cards' names, which tells whether those places still mean the same cards. */
  names: natural,
  /** The outcomes that the deal used, so that a link depends on no generator. */
  chance: v.array(natural),
});

export type DealLink = v.InferOutput<typeof linkSchema>;

async function piped(bytes: Uint8Array<ArrayBuffer>, through: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(through)).arrayBuffer());
}

export async function encodeLink(link: DealLink): Promise<string> {
  const bytes = await piped(new TextEncoder().encode(JSON.stringify(link)), new CompressionStream("deflate"));
  const text = btoa(String.fromCharCode(...bytes));
  return `${LINK_VERSION}/${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Deflate's own checksum finds any damage. */
export async function decodeLink(text: string): Promise<Result<DealLink>> {
  // A chat app may take the punctuation that follows a link for part of it.
  const [, version = "", code = ""] = /^(\d+)\/([\w-]*)/.exec(text) ?? [];
  if (Number(version) > LINK_VERSION) return NEWER;
  if (Number(version) < LINK_VERSION || code.length > LONGEST_LINK) return DAMAGED;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const json = new TextDecoder().decode(await piped(bytes, new DecompressionStream("deflate")));
    return ok(v.parse(linkSchema, JSON.parse(json)));
  } catch {
    return DAMAGED;
  }
}
