import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Longer than the gap within a double tap, and shorter than it takes to read a card. */
const DOUBLE_TAP = 350;
/** How far the second half of a double tap may stray from the first, in pixels. */
const SLOP = 32;

const CONTROLS = "button, label, summary, a";
/** Quick taps on these are all meant: boxes, cards that are chosen, and whatever is inside `data-repeats`. */
const REPEATING = "label, [aria-pressed], [data-repeats], [data-repeats] *";

interface Point {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

interface Press extends Point {
  readonly control: Element | null;
  readonly name: string | undefined;
  readonly isSecondTap: boolean;
}

let press: Press | undefined;
let lastTap: Point | undefined;
let shielded: Point | undefined;
const shield = signal<Point | undefined>(undefined);

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** Leaves out a hint, which may be filled in while its control is pressed. */
function nameOf(control: Element | null): string | undefined {
  const hint = control?.querySelector(".hint")?.textContent ?? "";
  return control?.getAttribute("aria-label") ?? control?.textContent.replace(hint, "");
}

function onPress({ x, y, timeStamp: time, target }: PointerEvent): void {
  const control = controlOf(target);
  const isSecondTap =
    !!shielded &&
    time - shielded.time < DOUBLE_TAP &&
    Math.max(Math.abs(x - shielded.x), Math.abs(y - shielded.y)) < SLOP;
  press = { x, y, time, control, name: nameOf(control), isSecondTap };
}

/** A touch clicks whatever is under the finger when it lifts, which need not be what it pressed. */
function isMeant({ x, y, control, name, isSecondTap }: Press, click: MouseEvent): boolean {
  // A near miss is moved to the closest control, so it is enough that the place pressed is as it was.
  const stayed = [click.target, document.elementFromPoint(x, y)].map(controlOf).includes(control);
  return stayed && nameOf(control) === name && !isSecondTap;
}

/** A field takes the focus, and a list of options opens, ahead of the click. */
function onMouseDown(event: MouseEvent): void {
  if (press && !isMeant(press, event)) event.preventDefault();
}

function onClick(click: MouseEvent): void {
  // Keyboards and screen readers click with no press.
  if (!press || click.detail === 0) return;
  const began = press;
  press = undefined;
  if (!isMeant(began, click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  lastTap = { x: began.x, y: began.y, time: click.timeStamp };
  if (controlOf(click.target)?.matches(REPEATING) === false) shieldLastTap();
}

/**
 * Holds the whole page to two rules. A press acts only on the control that it began on, and the second half of a
 * double tap does nothing, whether it lands on the same control or on whatever has taken its place.
 */
export function guardTaps(): void {
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}

/** Makes the last tap the first half of a double tap, even if it was on a control that repeats. */
export function shieldLastTap(): void {
  const tap = lastTap;
  if (!tap) return;
  shielded = shield.value = tap;
  const lower = (): void => {
    if (shield.peek() === tap) shield.value = undefined;
  };
  setTimeout(lower, tap.time + DOUBLE_TAP - performance.now());
}

/** Lies where a second tap would land, so that nothing there looks pressed or begins a hold. */
export function TapShield(): JSX.Element | null {
  const tap = shield.value;
  if (!tap) return null;
  return <i class="tap-shield" style={{ left: `${tap.x}px`, top: `${tap.y}px`, "--slop": `${SLOP}px` }} />;
}

/** False for as long as a double tap lasts, each time that `about` changes. */
export function useSettled(about: unknown): boolean {
  const [settledOn, setSettledOn] = useState<{ about: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledOn({ about }), DOUBLE_TAP);
    return () => clearTimeout(timer);
  }, [about]);
  return settledOn !== undefined && settledOn.about === about;
}
