import { setTimeout as pause } from "node:timers/promises";
import type { Locator } from "@playwright/test";

/** How long people keep a finger on "Hold to look", in milliseconds. */
export const USUAL_HOLD = 800;
const TAP = 40;

export interface Finger {
  /** `time` is when the page is told that it happened, so that a busy machine cannot stretch a gesture. */
  down(time?: number): Promise<void>;
  up(time?: number): Promise<void>;
}

/** A finger over one spot of the screen: `across` is the share of the target's width that lies to its left. */
export async function fingerOver(target: Locator, across = 0.5): Promise<Finger> {
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  const point = { x: box.x + box.width * across, y: box.y + box.height / 2 };
  const devTools = await target.page().context().newCDPSession(target.page());
  const send = async (type: "touchStart" | "touchEnd", time: number): Promise<void> => {
    const touchPoints = type === "touchStart" ? [point] : [];
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  };
  return {
    down: (time = Date.now()) => send("touchStart", time),
    up: (time = Date.now()) => send("touchEnd", time),
  };
}

interface Hold {
  readonly time?: number;
  readonly across?: number;
  /** The finger also stays down until this is done. */
  readonly during?: () => Promise<unknown>;
}

export async function hold(target: Locator, { time = USUAL_HOLD, across, during }: Hold = {}): Promise<void> {
  const finger = await fingerOver(target, across);
  await finger.down();
  await Promise.all([pause(time), during?.()]);
  await finger.up();
}

/** Taps the spot where the target is now, whatever comes to be there. */
export async function tapQuickly(target: Locator, taps = 2, gap = 120): Promise<void> {
  const finger = await fingerOver(target);
  const start = Date.now();
  for (let tap = 0; tap < taps; tap++) {
    const time = start + tap * (TAP + gap);
    await pause(Math.max(0, time - Date.now()));
    await finger.down(time);
    await pause(Math.max(0, time + TAP - Date.now()));
    await finger.up(time + TAP);
  }
}
