import type { JSX } from "preact";
import { count } from "../../../engine/words.ts";
import type { ListSummary } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { useCurrent } from "./changes.ts";
import { DownloadButton } from "./download-button.tsx";

export function GuessNote({ id, size, guessed }: ListSummary): JSX.Element {
  const status = useCurrent(engine.listStatus, id);
  return (
    <div class="callout">
      <p>
        Bots will be guessing at {guessed === size ? "these cards" : count(guessed, "card")}, with no rules
        text or rating to go on.
      </p>
      {status?.ok && status.value.unasked > 0 && (
        <DownloadButton kind="details" of={id}>
          Get details from Scryfall
        </DownloadButton>
      )}
    </div>
  );
}
