import "./card-picture.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Card, Pictures } from "../../magic/cards/card.ts";
import { PICTURE_CACHE, printingKey } from "../../magic/cards/printing.ts";
import { RulesText } from "./mana.tsx";

/** Only ever the cache: a request would tell somebody which card is being looked at. */
async function stored(address: string | undefined): Promise<Response | undefined> {
  return address ? globalThis.caches?.match(address, { cacheName: PICTURE_CACHE }) : undefined;
}

async function storedFaces({ picture, backPicture }: Pictures): Promise<Blob[]> {
  const [front, back] = await Promise.all([stored(picture), stored(backPicture)]);
  return front ? Promise.all((back ? [front, back] : [front]).map((face) => face.blob())) : [];
}

/** The card's own picture, or else the first stored one of another printing. */
async function facesOf(card: Card): Promise<Blob[]> {
  for (const pictures of [card, ...(card.fallbackPictures ?? [])]) {
    const faces = await storedFaces(pictures);
    if (faces.length > 0) return faces;
  }
  return [];
}

interface PictureProps {
  readonly card: Card;
  /** The face in text, for a card with no picture. */
  readonly children: JSX.Element;
}

function Picture({ card, children }: PictureProps): JSX.Element {
  const [faces, setFaces] = useState<readonly Blob[]>([]);
  const [addresses, setAddresses] = useState<readonly string[]>([]);
  useEffect(() => void facesOf(card).then(setFaces, () => undefined), []);
  useEffect(() => {
    const made = faces.map((face) => URL.createObjectURL(face));
    setAddresses(made);
    return () => {
      for (const address of made) URL.revokeObjectURL(address);
    };
  }, [faces]);
  if (addresses.length === 0) return children;
  const { name, cost, type, stats, text } = card;
  return (
    <span class="card-picture">
      {addresses.map((address, side) => (
        <img
          key={address}
          src={address}
          alt={side === 0 ? name : `The back of ${name}`}
          onError={() => setFaces([])}
        />
      ))}
      <span class="unseen">
        <RulesText
          text={[[cost, type, stats].filter(Boolean).join(" · "), text].filter(Boolean).join("\n")}
        />
      </span>
    </span>
  );
}

export function CardPicture(props: PictureProps): JSX.Element {
  return <Picture key={printingKey(props.card)} {...props} />;
}
