/** Controls, zero-width marks, fillers and the blank Braille cell, but not what shapes an emoji or a script. */
const INVISIBLE = /(?![\u200c\u200d]|\p{Variation_Selector})[\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const JOINERS = /[\u200c\u200d]|\p{Variation_Selector}/gu;

/** Cyrillic and Greek letters that pass for Latin ones, small or as capitals, and curly apostrophes. */
const LOOKALIKES = "авекмнорстухіјѕαβεζηικμνορτυχ‘’ʼ";
const LOOK_LIKE = "abekmhopctyxijsabezhikmnoptyx'''";

/** A newly typed name without what cannot be seen, and empty if nothing can. Saved names stay as they are. */
export function visibleName(typed: string): string {
  const name = typed.replace(/\s/g, " ").replace(INVISIBLE, "").replace(/ +/g, " ").trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name.normalize("NFC") : "";
}

function appearance(name: string): string {
  const letters = visibleName(name.replace(JOINERS, "").normalize("NFKC")).toLowerCase();
  return letters.replace(/[^ -~]/g, (letter) => LOOK_LIKE[LOOKALIKES.indexOf(letter)] ?? letter);
}

/** Whether a reader would take two names for one. Case is ignored, and accents are not. */
export function looksSame(one: string, other: string): boolean {
  return appearance(one) === appearance(other);
}
