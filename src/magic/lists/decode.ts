/** Control codes, and the private-use characters that arbitrary bytes give when read as UTF-16. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: more than a stray few mark a binary file
const NOT_TEXT = /[\x00-\x08\p{Co}]/gu;

export function isBinary(text: string): boolean {
  const sample = text.slice(0, 10_000);
  return (sample.match(NOT_TEXT)?.length ?? 0) > 1 + sample.length / 100;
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
