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
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they mark a binary file
  return /[\x00-\x08]/.test(text) ? null : text.replace(/\r\n?/g, "\n");
}
