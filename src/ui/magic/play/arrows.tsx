import "./arrows.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayTable } from "../../../magic/play/public.ts";
import { isPlayer, type Link } from "./decision.ts";

/** What the game itself has paired. An attack on a player needs no arrow. */
export function linksOn({ battlefield, stack }: PlayTable): Link[] {
  return [
    ...battlefield.flatMap(({ id: from, attacking, blocking }): Link[] => {
      if (blocking !== null) return [{ from, to: blocking, kind: "block" }];
      return attacking === null || isPlayer(attacking) ? [] : [{ from, to: attacking, kind: "attack" }];
    }),
    ...stack.flatMap(({ id: from, targets }) => targets.map((to): Link => ({ from, to, kind: "target" }))),
  ];
}

/** From the edge of one box to the edge of the other, with a head. */
function arrowBetween(from: DOMRect, to: DOMRect, origin: DOMRect): string {
  const centre = ({ x, y, width, height }: DOMRect): [number, number] => [
    x + width / 2 - origin.x,
    y + height / 2 - origin.y,
  ];
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const [dx, dy] = [x2 - x1, y2 - y1];
  const length = Math.hypot(dx, dy);
  if (length === 0) return "";
  const inside = ({ width, height }: DOMRect): number =>
    0.48 * Math.min(width / Math.abs(dx), height / Math.abs(dy));
  const [start, end] = [inside(from), 1 - inside(to)];
  const point = (along: number, aside = 0): string =>
    `${x1 + dx * along - (dy * aside) / length} ${y1 + dy * along + (dx * aside) / length}`;
  const neck = end - 12 / length;
  return `M${point(start, 1)}L${point(neck, 2.5)} ${point(neck, 7.5)} ${point(end)} ${point(neck, -7.5)} ${point(neck, -2.5)} ${point(start, -1)}Z`;
}

/** Lies over the whole board, and measures it after each drawing. */
export function Arrows({ links }: { readonly links: readonly Link[] }): JSX.Element {
  const layer = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const svg = layer.current;
    if (!svg || links.length === 0) return;
    const boxOf = (id: number): DOMRect | undefined =>
      svg.parentElement?.querySelector(`[data-ids~="${id}"]`)?.getBoundingClientRect();
    // An observer first reports once the layout is done, and before it is painted.
    const observer = new ResizeObserver(() => {
      const origin = svg.getBoundingClientRect();
      const paths = links.map(({ from, to }) => {
        const [start, end] = [boxOf(from), boxOf(to)];
        return start && end ? arrowBetween(start, end, origin) : "";
      });
      for (const [place, path] of paths.entries()) svg.children[place]?.setAttribute("d", path);
    });
    observer.observe(svg.parentElement as Element);
    return () => observer.disconnect();
  });
  return (
    <svg ref={layer} class="arrows" aria-hidden="true">
      {links.map(({ kind }, place) => (
        <path key={place} data-kind={kind} />
      ))}
    </svg>
  );
}
