/** The same key for every way of typing a name: case, accents, curly marks, front half alone. */
export function nameKey(name: string): string {
  const [front = ""] = name.split("/");
  return front
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("æ", "ae")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
