import type { JSX } from "preact";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useChoice } from "../../use-choice.ts";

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
      <GuardedButton
        look={isAllThatIsLeft ? "primary" : undefined}
        about={about}
        onClick={() => (waste ? setWarning(true) : onEnd())}
      >
        End turn
      </GuardedButton>
      {warning && (
        <Sheet
          title="End your turn?"
          onClose={() => setWarning(false)}
          actions={
            <>
              <GuardedButton about="waste" onClick={onEnd}>
                End it anyway
              </GuardedButton>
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
