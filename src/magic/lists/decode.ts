function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, Latin letters give it away: every other byte is zero.
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3]) return "utf-16be";
  return null;
}

/** The text of a file as Windows, spreadsheets or the web save it. Null when it is not text. */
export function decode(bytes: Uint8Array): string | null {
  let text: string;
  try {
    text = new TextDecoder(utf16Order(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: more than a stray few mark a binary file
  const controls = text.slice(0, 10_000).match(/[\x00-\x08]/g)?.length ?? 0;
  return controls > 1 + Math.min(text.length, 10_000) / 100 ? null : text.replace(/\r\n?/g, "\n");
}

/** Markdown's fences, a terminal's colours, and a web page's emphasis. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that starts a colour
const DEBRIS = /^```\w*$|\x1b\[[\d;]*m|<\/?(?:b|i|u|em|strong|br ?\/?)>/gm;
const FULL_WIDTH = /[！-～]/g;

/** Text without what it picked up from being copied out of a chat, a page or a terminal. */
export function tidy(text: string): string {
  return text
    .replace(DEBRIS, "")
    .replaceAll("&nbsp;", " ")
    .replaceAll("&amp;", "&")
    .replace(FULL_WIDTH, (letter) => letter.normalize("NFKC"));
}
