import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** In rem. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** The size of an element, known before its first paint. Its content must not change that size. */
export function useRoom<E extends HTMLElement>(): [RefObject<E | null>, Room | undefined] {
  const ref = useRef<E>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setRoom({ width: element.offsetWidth / rem, height: element.offsetHeight / rem });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, room];
}
