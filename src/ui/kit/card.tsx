import "./card.css";
import type { ComponentChildren, JSX } from "preact";
import { sumOf } from "../../engine/arrays.ts";
import { hashOf } from "../../engine/words.ts";
import type { Subject } from "../emblems/choose.ts";
import { Emblem } from "./emblem.tsx";

/** An upright face has its emblem under the name, and a strip has it at the side. See docs/cards.md. */
const SIZES = {
  large: { shape: "upright", showsText: true },
  medium: { shape: "upright", showsText: true },
  small: { shape: "strip", showsText: true },
  tile: { shape: "strip", showsText: false },
  row: { shape: "strip", showsText: false },
  cell: { shape: "thumbnail", showsText: false },
  mini: { shape: "thumbnail", showsText: false },
  brief: { shape: "thumbnail", showsText: true },
  caption: { shape: "caption", showsText: true },
} as const;

export type CardSize = keyof typeof SIZES;

export function isRoomy(size: CardSize): boolean {
  return SIZES[size].shape === "upright";
}

/** What lies on the corners of a `mini` or a `cell`. The lower two replace the cost and the stats; `null` clears one. */
export interface Badges {
  readonly top?: ComponentChildren;
  readonly start?: ComponentChildren;
  readonly end?: ComponentChildren;
}

/** How one game draws its cards. */
export type Face<C> = (card: C, size: CardSize, badges?: Badges) => JSX.Element;

export interface Frame {
  /** The CSS colours at its two ends. */
  readonly colours: readonly [string, string];
  /** A light emblem on the colour, a dark one on a tint of it, one in an ink of its own on paper, or one struck in metal. */
  readonly finish: "deep" | "pale" | "paper" | "metal";
  /** The colour of its edge, where that says something more, as gold does. */
  readonly rim?: string;
}

interface CardProps {
  readonly size: CardSize;
  readonly subject: Subject;
  /** Stands for the name on a thumbnail. */
  readonly shortName?: string;
  readonly frame: Frame;
  readonly cost?: ComponentChildren;
  /** The type line, as much of it as suits the size. */
  readonly type?: string;
  readonly stats?: string;
  /** Large figures beside the emblem, such as what a Treasure is worth. */
  readonly worth?: ComponentChildren;
  readonly text?: ComponentChildren;
  readonly badges?: Badges;
}

const GROUNDS = ["rays", "rings", "beams", "lattice"];

/** The display font's letters in ems, rounded up. */
const LETTER_WIDTHS = [
  [/[mwMW]/, 1],
  [/[A-Z]/, 0.8],
  [/[ijl', ]/, 0.35],
  [/[frst]/, 0.49],
] as const;

function widthOf(letter: string): number {
  return LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.63;
}

/** Lets a face shrink its name until the longest word fits, without measuring anything. */
export function widestWord(name: string): number {
  return name.split(/[ -]/).reduce((widest, word) => Math.max(widest, sumOf([...word], widthOf)), 1);
}

/** The face of any card of either game. It is all spans, so that it can be a button's label. */
export function Card(props: CardProps): JSX.Element {
  const { size, subject, shortName, frame, cost, type, stats, worth, text, badges } = props;
  const { shape, showsText } = SIZES[size];
  const hash = hashOf(subject.name);
  const figures = stats && <b class="card-stats">{stats}</b>;
  const { top, start = cost, end = figures } = badges ?? {};
  const isThumbnail = shape === "thumbnail";
  const name = (isThumbnail && shortName) || subject.name;
  return (
    <span
      class="card"
      data-size={size}
      data-shape={shape}
      data-finish={frame.finish}
      style={{
        "--a": frame.colours[0],
        "--b": frame.colours[1],
        "--rim": frame.rim,
        "--hue": hash % 360,
        // A brief face has no height to spare for a second line of name.
        "--word": (size === "brief" ? sumOf([...name], widthOf) : widestWord(name)).toFixed(2),
      }}
    >
      <span class="card-title">
        <b>{name}</b>
        {shape === "upright" && cost}
      </span>
      {shape !== "caption" && (
        <span class="card-art" data-ground={GROUNDS[(hash >>> 12) % GROUNDS.length]}>
          {worth && <span class="card-worth">{worth}</span>}
          <Emblem {...subject} />
          {top && <span class="card-top">{top}</span>}
          {(isThumbnail || badges) && (
            <span class="card-foot">
              <span>{isThumbnail && start}</span>
              <span>{end}</span>
            </span>
          )}
        </span>
      )}
      {size !== "mini" &&
        size !== "brief" &&
        shape !== "caption" &&
        (type || !(isThumbnail || isRoomy(size))) && (
          <span class="card-type">
            {shape === "strip" && cost}
            {type && <span class="card-kind">{type}</span>}
            {!isThumbnail && figures}
          </span>
        )}
      {showsText && text && <span class="card-text">{text}</span>}
    </span>
  );
}
