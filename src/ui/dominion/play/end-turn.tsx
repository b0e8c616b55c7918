import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Decision } from "../../table/decision.tsx";
import { useChoice } from "../../table/use-choice.ts";

/** Asks first if ending the turn would plainly waste something. */
export function EndTurn({
  about,
  waste,
  isAllThatIsLeft,
  onEnd,
}: {
  readonly about: number;
  readonly isAllThatIsLeft: boolean;
  readonly waste: string | null;
  readonly onEnd: () => void;
}): JSX.Element {
  const [warning, setWarning] = useChoice<boolean>(about);
  return (
    <>
      <Decision
        look={isAllThatIsLeft ? "primary" : undefined}
        about={about}
        onClick={() => (waste ? setWarning(true) : onEnd())}
      >
        End turn
      </Decision>
      {warning && (
        <Sheet
          title="End your turn?"
          onClose={() => setWarning(false)}
          actions={
            <>
              <Decision about="waste" onClick={onEnd}>
                End it anyway
              </Decision>
              <Button look="primary" onClick={() => setWarning(false)}>
                Keep playing
              </Button>
            </>
          }
        >
          <p>{waste}</p>
        </Sheet>
      )}
    </>
  );
}
