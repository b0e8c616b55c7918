import type { JSX } from "preact";
import { canBePlayed } from "../../../dominion/play/public.ts";
import type { DraftPreview } from "./settings.ts";

export function PoolStatus({ preview }: { readonly preview: DraftPreview }): JSX.Element {
  return (
    <p
      class={preview.isEnough ? "muted centred grow pool-status" : "callout bad grow pool-status"}
      role="status"
    >
      {preview.status}{" "}
      {preview.isEnough &&
        !preview.kingdom &&
        (preview.setup.cards.every(canBePlayed)
          ? "You can play the game here too."
          : "Playing it will need the box.")}
    </p>
  );
}
