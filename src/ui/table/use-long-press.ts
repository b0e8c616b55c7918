import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

const LONG_PRESS = 450;
/** How far a finger may stray and still be pressing, in pixels. */
const SLOP = 10;

/** Handlers for a board, which read the `attribute` of the piece under a long press, a right click or the menu key. */
export function useLongPress(
  attribute: string,
  read: (value: string) => void,
): HTMLAttributes<HTMLDivElement> {
  const press = useRef<{ x: number; y: number; timer: ReturnType<typeof setTimeout> }>(undefined);
  const readAt = (target: EventTarget | null): void => {
    const value = (target as Element).closest(`[${attribute}]`)?.getAttribute(attribute);
    if (value) read(value);
  };
  const release = (): void => clearTimeout(press.current?.timer);
  return {
    onPointerDown({ x, y, target }): void {
      release();
      press.current = { x, y, timer: setTimeout(() => readAt(target), LONG_PRESS) };
    },
    onPointerMove({ x, y }): void {
      if (press.current && Math.hypot(x - press.current.x, y - press.current.y) > SLOP) release();
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu(event): void {
      event.preventDefault();
      readAt(event.target);
    },
  };
}
