const DURATION = 380;

function spotIn(mat: HTMLElement, spot: string): DOMRect | undefined {
  return mat.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
}

/** Slides a card between two elements marked `data-spot`: its back, or a copy of the `face` that the first one holds. */
export function fly(mat: HTMLElement, from: string, to: string, delay = 0, face?: string): void {
  const [start, end] = [spotIn(mat, from), spotIn(mat, to)];
  if (!start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const place = (spot: DOMRect): string =>
    `calc(${spot.x + spot.width / 2}px - 50%) calc(${spot.y + spot.height / 2}px - 50%)`;
  const card = document.createElement("i");
  const copy = face && mat.querySelector(`[data-spot="${from}"] :is(${face})`)?.cloneNode(true);
  card.className = copy ? "flying with-face" : "card-back flying";
  card.ariaHidden = "true";
  if (copy) card.append(copy);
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
