import detect from "charset-detector";

/** UTF-8, and UTF-16 in both orders. The other recognisers would take seconds over a large backup. */
const UNICODE = detect.DEFAULT_CS_RECOGNIZERS.slice(0, 3);
/** The detector gives UTF-16 10 points for any file, and 10 more for each stray zero byte. */
const LEAST_FOR_UTF_16 = 40;

/** The text of a file as Windows, spreadsheets or the web save it: Unicode, or else Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  // The detector expects a sample, and would take a last byte of "é" for UTF-8 that was cut short.
  const ended = new Uint8Array(bytes.length + 1);
  ended.set(bytes);
  const best = detect(ended, UNICODE).find(
    ({ charsetName, confidence }) => charsetName === "UTF-8" || confidence >= LEAST_FOR_UTF_16,
  );
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes or dashes.
  return new TextDecoder(best?.charsetName ?? "windows-1252").decode(bytes, { stream: true });
}
