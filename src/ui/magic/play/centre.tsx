import "./centre.css";
import type { JSX } from "preact";
import type { CardView, Id, PlayTable } from "../../../magic/play/public.ts";
import { isSideways, isTablet } from "../../kit/room.ts";
import { magicFace } from "../card-face.tsx";
import { RulesText } from "../mana.tsx";
import { type Marks, Piece } from "./piece.tsx";

interface CentreProps {
  readonly table: PlayTable;
  readonly headline: string;
  readonly isRefusal: boolean;
  readonly tip: string | undefined;
  /** The card in question, whose text is shown. Without one, that is the top of the stack. */
  readonly card: CardView | null | undefined;
  /** Leaves the room to cards that lie over the table. */
  readonly hidesText: boolean;
  readonly recap: string;
  readonly marks: Marks;
  readonly onTap: (id: Id) => void;
}

/** Between the two battlefields: the stack, what is being asked, and what has just happened. */
export function Centre({
  table: { stack },
  headline,
  isRefusal,
  tip,
  card,
  hidesText,
  recap,
  marks,
  onTap,
}: CentreProps): JSX.Element {
  const face = !hidesText && (card ?? stack.at(-1))?.face;
  const isRoomy = isTablet.value && isSideways.value;
  return (
    <section class="centre-line" aria-label="The stack, and what is happening">
      {stack.length > 0 && (
        <div class="the-stack">
          {stack.toReversed().map(({ id, face: spell, isAbility, x }) => (
            <Piece
              key={id}
              class="spell"
              ids={[id]}
              mark={marks?.get(id)}
              label={`${spell.name}${isAbility ? "’s ability" : ""}, on the stack`}
              onTap={onTap}
            >
              {magicFace(spell, "mini", {
                start: isAbility ? (
                  <b class="card-badge">Ability</b>
                ) : x === null ? null : (
                  <b class="card-badge">X={x}</b>
                ),
                end: isAbility ? null : undefined,
              })}
            </Piece>
          ))}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long rules text scrolls */}
      <div class="commentary" aria-live="polite" tabIndex={0}>
        {recap && (
          <p class="just-now">
            <RulesText text={recap} />
          </p>
        )}
        {headline && (
          <p class={isRefusal ? "headline refusal" : "headline"}>
            <RulesText text={headline} />
          </p>
        )}
        {face && !isRoomy && (
          <p>
            <b>
              {card ? face.name : face.type}
              {face.stats && ` ${face.stats}`}.
            </b>{" "}
            <RulesText text={face.text?.replaceAll("\n", " ") ?? ""} />
          </p>
        )}
        {tip && <p class="tip">{tip}</p>}
      </div>
      {face && isRoomy && <div class="roomy-card">{magicFace(face, "medium")}</div>}
    </section>
  );
}
