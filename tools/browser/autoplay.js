// Runs inside the page, in any browser, so it is plain JavaScript. It plays any format by tapping at random.

/** @param {string} selector */
function anyOf(selector) {
  const found = [...document.querySelectorAll(selector)];
  return /** @type {HTMLElement | undefined} */ (found[Math.floor(Math.random() * found.length)]);
}

const READY = ":enabled:not([aria-disabled=true])";

/** At Magic's table: mostly whatever glows, and sometimes any button, which finds the way out of a dead end. */
function tapInDuel() {
  const forward =
    anyOf(`.duel > .actions .primary${READY}`) ??
    anyOf(".duel .tray [data-look=open]") ??
    anyOf(".duel .ways > .button:enabled") ??
    anyOf(".duel [data-look=open]");
  return (Math.random() < 0.85 && forward) || anyOf(`.duel > .actions button${READY}`) || forward;
}

/** At Dominion's table: an answer that is ready, else whatever glows, and sometimes any button. */
function tapInRealm() {
  const forward =
    anyOf(`.realm > .actions .primary${READY}`) ??
    anyOf(".realm .ways > .button:enabled, .realm [data-look=open]");
  return (Math.random() < 0.9 && forward) || anyOf(`.realm > .actions button${READY}`) || forward;
}

/** Makes one tap, if there is one to make. Returns whether a game is still on the table. */
// biome-ignore lint/correctness/noUnusedVariables: whoever injects this file calls it
function autoplay() {
  const target = document.querySelector("dialog[open]")
    ? (anyOf("dialog:has(.zoom) [aria-label=Close]") ?? anyOf(`dialog .actions button:first-child${READY}`))
    : (anyOf(".hold") ??
      (document.querySelector(".duel") && tapInDuel()) ??
      (document.querySelector(".realm") && tapInRealm()) ??
      anyOf(`.board:has([aria-label^=Pile].face-up) .actions button${READY}`) ??
      anyOf(`.board .actions .primary${READY}`) ??
      anyOf(".line-arrow:enabled, .winchester input:enabled, .near-side [aria-pressed=false]") ??
      anyOf(`.board .actions button${READY}`));
  target?.click();
  return document.querySelector(".board") !== null;
}
