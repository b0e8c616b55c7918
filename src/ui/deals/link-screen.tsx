import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { kingdom } from "../../dominion/cards/kingdom.ts";
import { capitalised } from "../../engine/words.ts";
import { entryOf } from "../../formats.ts";
import { engine } from "../engine.ts";
import { Button } from "../kit/button.tsx";
import { Problem } from "../kit/notices.tsx";
import { Screen, Scroll } from "../kit/screen.tsx";
import { replace } from "../router.ts";
import { useStart } from "../setup/use-start.ts";
import { useAnswer } from "../use-answer.ts";
import { DealCard } from "./deal-card.tsx";
import { kindOf, opponentsOf } from "./words.ts";

/** Opening a link saves nothing until its deal is started. */
export function LinkScreen({ link }: { readonly link: string }): JSX.Element {
  const [deal] = useAnswer(useCallback(() => engine.readLink(link, kingdom), [link]));
  const { problem, start } = useStart(replace);
  return (
    <Screen title="A deal for you">
      <Scroll>
        {deal && (
          <DealCard game={entryOf(deal.format)?.game} title={capitalised(kindOf(deal))}>
            <p>You get the cards that the sender had, against {opponentsOf(deal)}.</p>
          </DealCard>
        )}
        <Problem>{problem}</Problem>
      </Scroll>
      <footer class="actions">
        <Button
          look="primary"
          disabled={!deal}
          onClick={() => start(() => engine.startFromLink(link, kingdom))}
        >
          Start this deal
        </Button>
      </footer>
    </Screen>
  );
}
