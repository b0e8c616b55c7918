/** The two real cards with a slash inside one name. */
const OWN_SLASH = /^sp\/\/dr\b|\bchoco\/mog$/i;

/** "Fire // Ice", "Fire/Ice" and "Fire /// Ice" all give "Fire" and "Ice". */
export function partsOf(name: string): string[] {
  if (!name.includes("/") || OWN_SLASH.test(name)) return [name];
  const parts = name.split("/").map((part) => part.trim());
  return parts.filter((part) => part !== "");
}

export function frontOf(name: string): string {
  return partsOf(name)[0] ?? name;
}

/** The same key for every way of typing a name: case, accents, curly marks, front half alone. */
export function nameKey(name: string): string {
  const front = frontOf(name);
  const letters = /[^ -~]/.test(front)
    ? front
        .normalize("NFKD")
        .toLowerCase()
        .replaceAll("æ", "ae")
        .replace(/[^\p{L}\p{N}]/gu, "")
    : front.toLowerCase().replace(/[^a-z\d]+/g, "");
  return letters || front;
}

/** Tells "Bind" from "Bind // Liberate", which `nameKey` does not. */
export function wholeNameKey(name: string): string {
  return [...new Set(partsOf(name).map(nameKey))].join("/");
}
