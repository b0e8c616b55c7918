import type { JSX } from "preact";
import type { DraftSummary } from "../../protocol/draft.ts";
import { ShareButtons } from "../kit/share.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { addressOf } from "../router.ts";
import { kindOf, opponentsOf } from "./words.ts";

interface SendSheetProps {
  readonly draft: DraftSummary;
  /** Null if the deal cannot be sent. */
  readonly link: string | null;
  readonly onClose: () => void;
}

export function SendSheet({ draft, link, onClose }: SendSheetProps): JSX.Element {
  const text = `Try my deal: ${kindOf(draft)} against ${opponentsOf(draft)}. ${addressOf(`deal/${link}`)}`;
  return (
    <Sheet
      title="Send this deal"
      actions={link && <ShareButtons title="Pocket Draft" text={text} />}
      onClose={onClose}
    >
      <p>
        {link
          ? `Whoever opens the link gets the same ${draft.format === "magic" ? "two decks" : "cards in the same order"}, against ${opponentsOf(draft)}. It holds neither your name nor your moves.`
          : "Only a deal of built-in cards fits in a link. Save this one to a file instead."}
      </p>
    </Sheet>
  );
}
