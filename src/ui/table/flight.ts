const DURATION = 380;

function spotIn(mat: HTMLElement, spot: string): DOMRect | undefined {
  return mat.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
}

/** Slides a card back between two elements marked `data-spot`, to show where a card went. */
export function fly(mat: HTMLElement, from: string, to: string, delay = 0): void {
  const [start, end] = [spotIn(mat, from), spotIn(mat, to)];
  if (!start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const place = (spot: DOMRect): string =>
    `calc(${spot.x + spot.width / 2}px - 50%) calc(${spot.y + spot.height / 2}px - 50%)`;
  const card = document.createElement("i");
  card.className = "card-back flying";
  document.body.append(card);
  const lands = end.height >= start.height * 0.8;
  const frames = [
    { translate: place(start), opacity: 1, scale: 1 },
    { opacity: 1, offset: 0.8 },
    { translate: place(end), opacity: 0, scale: lands ? 1 : 0.4 },
  ];
  card.animate(frames, { duration: DURATION, delay, easing: "ease-in-out" }).onfinish = (): void =>
    card.remove();
}
