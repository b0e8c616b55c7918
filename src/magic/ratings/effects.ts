/** A gap in a pattern stays within its sentence and this length, so matching is linear in the text. */
const LONGEST_GAP = 250;

/** A creature, or anything that might be one, unless it is yours or is a card in some other zone. */
const VICTIM = String.raw`target (?:(?!noncreature|card|spell)[\w,/-]+ ){0,4}?(?:creature|permanent)s?\b(?! cards?| spell| you control| you own| with flying)`;

function aimed(before: string, after = ""): RegExp {
  return new RegExp(`${before}(?:up to \\w+ |another |\\w )?(?:other )?${VICTIM}${after}`);
}

/** Parts of one sentence. Each gap ends at the first match of the next part, so gaps never multiply. */
function inOrder(first: RegExp, ...rest: readonly RegExp[]): RegExp {
  const uncaptured = (source: string): string => source.replace(/\((?!\?)/g, "(?:");
  const gaps = rest.map(({ source }) => `(?:(?!${uncaptured(source)})[^.]){0,${LONGEST_GAP}}${source}`);
  return new RegExp(first.source + gaps.join(""));
}

/** What an ability can do, as patterns over plain wording. A first group captures how much, and "…" is a gap. */
const EFFECTS = {
  destroy: aimed(
    "(?:destroy|exile) ",
    "(?!.{0,400}return (?:it|that card|them|those cards) to the battlefield)",
  ),
  burn: new RegExp(
    `deals (\\d+|x) damage (?:to (?:any (?:other )?target|(?:up to \\w+ )?${VICTIM})|divided)`,
  ),
  bite: /\bfights? |deals? damage equal to …to (?:any target|(?:up to 1 |another )?(?:other )?target (?:\w+ )?creature)|damage to (?:any target|target creature…) equal to/,
  shrink: aimed(
    "",
    "… gets? [+-]\\w+/-([1-9]\\d?|x)|-1/-1 counters? on (?:up to 1 )?target creature(?! you control)",
  ),
  pacify:
    /enchanted (?:creature|permanent) (?:can't attack|doesn't untap|loses all|gets -\d+\/-\d|…(?:loses all (?:other )?abilities|can't attack or block))/,
  tuck: aimed("(?:put|owner of|shuffles?) ", "…library"),
  steal:
    /you control enchanted (?:creature|permanent)|gain control of (?!…until end of turn)…(?:creature|permanent)/,
  sweep:
    /(?:destroy|exile) (?:all|each) (?:other |non\w+ |artifacts, )?(?:creature|permanent)s?\b(?! cards?| you control)|(?:[2-9]|\d\d|x) damage to each (?:other )?creature|(?:all (?:other )?creatures|creatures your opponents control) get -\w+\/-[2-9x]/,
  edict: /(?:opponent|player) sacrifices (?:a|an|\w) (?:\w+ )?creature/,
  tapper: aimed(": tap "),
  tap: /\btap (?:up to \w+ )?target|stun counter/,
  bounce: aimed("return ", "… hands?"),
  threaten: /gain control of …until end of turn/,
  counterspell: /counter target (?:creature )?spell/,
  negate: /counter target (?!creature spell|spell)/,
  disenchant:
    /(?:destroy|exile) (?:up to 1 )?target (?:artifact|enchantment|land|creature with flying)(?! or creature|, creature)/,
  discard: /(?:opponent|player) discards|that player discards/,
  draw: /(?<!whenever you |would |if you )\bdraw (a|\d+|x|that many) (?:additional )?cards?(?!, then discard|\. if you do, discard)|\bdraw cards equal|target player draws|\binvestigate/,
  loot: /draw \w+ cards?(?:, then|\. if you do,) discard|discard …(?:\. if you do,|, then) draw|connive/,
  dig: /(?:look at|reveal) the top .{0,400}into your hand/,
  impulse: /exile the top .{0,400}may (?:play|cast)/,
  tutor: /search your library (?:and\/or graveyard )?for (?!…(?:land|plains|island|swamp|mountain|forest))/,
  scry: /\b(?:scry|surveil) (\d)/,
  regrow: inOrder(/return /, /cards? /, /graveyard to your hand/),
  reanimate: inOrder(/(?:return|put) /, /cards? /, /graveyard (?:on)?to the battlefield/),
  recur:
    /return ~ from your graveyard|cast ~ from your graveyard|^(?:flashback|unearth|escape|disturb|embalm|eternalize|harmonize|jump-start|retrace|rebound|persist|undying|buyback)/,
  tokens:
    /(?<!controller |opponent |player )\bcreates? ([^. ]*) …creature tokens?|\b(?:amass|incubate|manifest|cloak|living weapon|for mirrodin|job select|fabricate)/,
  copy: /token that's a copy|tokens that are copies|as a copy of/,
  trinket: /create …(?:treasure|food|clue|blood|map|powerstone|lander|role) token/,
  counters: /(a|\d{1,3}|x) \+1\/\+1 counters? on/,
  pump: inOrder(/target /, /creature/, / gets? \+(\d+|x)\/[+-]\w/, / until end of turn/),
  protect: inOrder(
    /(?:target creature|it|that creature)/,
    / gains? /,
    /(?:indestructible|hexproof|protection)/,
  ),
  anthem:
    /creatures you control (?:get \+(\d|x)|have)(?!…until end of turn)|counters? on each (?:other )?creature you control/,
  overrun: /creatures (?:you control )?get \+(\d|x)…until end of turn/,
  grow: /~ gets \+/,
  wield: /(?:equipped|enchanted) creature gets \+(\d)/,
  mana: /\badds? (?:an additional |an amount of )?(?:\{|\w+ mana)/,
  fetch: inOrder(
    /search your library for /,
    /(?:land|plains|island|swamp|mountain|forest)/,
    /onto the battlefield|additional land/,
  ),
  life: /\bgains? (\d+|x) life|gain life/,
  drain: /(?:opponent|player) loses (\d+|x) life|damage to (?:each opponent|target (?:player|opponent))/,
  mill: /\bmills? /,
  cheaper: /~ costs …less|^(?:convoke|delve|affinity|improvise)/,
  free: /rather than pay (?:~'s|its) mana cost|cast ~ without paying|^evoke—exile/,
  cheat: /(?<!~ )without paying|from your hand onto the battlefield/,
  extraTurn: /extra turn/,
  wheel: /draws? 7 cards/,
  peek: /reveals their hand|look at target \w+'s hand/,
  sacrifice: /sacrifice (?:a|an|another|\d) /,
  drawback:
    /~ can't (?:block|attack)|^defender|~ doesn't untap|you lose \d+ life|damage to you\b|^echo|cumulative upkeep|sacrifice ~ unless|additional cost to cast ~, (?!you may)/,
  tapped: /^~ enters tapped(?! unless)/,
  sometimesTapped: /enters tapped unless|, (?:it|~) enters tapped/,
  evasion: /can't be blocked/,
  animate: /~ becomes an? …creature/,
  narrow:
    /target (?:attacking|blocking|tapped) |target [\w ]{0,120}(?:creature|permanent)[\w' ]{0,120} (?:with|that) /,
  modes: /choose (?:\d|up to)|^spree/,
  condition: /\bif (?!you do|able)|as long as|\bunless|\bonly (?:if|during)/,
  scaling: /for each|equal to|where x/,
} as const satisfies Record<string, RegExp>;

export type Effect = keyof typeof EFFECTS;

export const REMOVAL: readonly Effect[] = [
  "destroy",
  "burn",
  "bite",
  "shrink",
  "pacify",
  "tuck",
  "steal",
  "sweep",
  "edict",
  "tapper",
];

const PATTERNS = Object.entries(EFFECTS).map(
  ([effect, { source }]) =>
    [effect as Effect, new RegExp(source.replaceAll("…", `[^.]{0,${LONGEST_GAP}}`))] as const,
);
const OPEN_AMOUNT = 3;

/** The effects of an ability, each with its amount: 1 where it names none. */
export function effectsIn(text: string): Map<Effect, number> {
  const found = new Map<Effect, number>();
  for (const [effect, pattern] of PATTERNS) {
    const match = pattern.exec(text);
    if (match) found.set(effect, match[1] === "x" ? OPEN_AMOUNT : Number(match[1]) || 1);
  }
  return found;
}
