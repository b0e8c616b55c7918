import "./curtain.css";
import { Eye } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSettled } from "../kit/taps.tsx";

/** No tap lasts this long. */
const HOLD = 400;

interface CurtainProps {
  readonly name: string;
  /** What the hold does, if that is more than look. */
  readonly verb?: string;
  /** The player can also decide without looking, so the phone need not move. */
  readonly isOptional?: boolean;
  readonly onLift: () => void;
}

/** Asks for the phone to change hands. It lifts on a held press, which no number of taps can make. */
export function Curtain({ name, verb = "look", isOptional, onLift }: CurtainProps): JSX.Element {
  const [press, setPress] = useState<"none" | "held" | "short">("none");
  const settled = useSettled(name);
  const heading = useRef<HTMLHeadingElement>(null);
  const lift = useRef(onLift);
  lift.current = onLift;

  // Focus starts away from the button, so that a repeated key cannot lift the curtain either.
  useEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    if (press !== "held") return;
    const timer = setTimeout(() => lift.current(), HOLD);
    // The finger may never be seen to lift from a page that is hidden.
    const listening = new AbortController();
    const abandon = (): void => setPress("none");
    document.addEventListener("visibilitychange", abandon, listening);
    addEventListener("pagehide", abandon, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [press]);

  const release = (): void => setPress((now) => (now === "held" ? "short" : now));
  return (
    <>
      <section class="curtain">
        <h2 ref={heading} tabIndex={-1}>
          <small>{isOptional ? "The hand of" : "Pass the phone to"}</small> {name}
        </h2>
        <p>
          {press === "short"
            ? "Keep your finger down until the button fills."
            : isOptional
              ? "Look only if you need to."
              : "Everyone else, look away."}
        </p>
      </section>
      <footer class="actions">
        <button
          type="button"
          class={isOptional ? "button hold" : "button primary hold"}
          data-held={press === "held"}
          style={{ "--hold": `${HOLD}ms` }}
          onPointerDown={() => setPress("held")}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => event.preventDefault()}
          // Keyboards and screen readers click with no pointer, and cannot be expected to hold.
          onClick={(event) => event.detail === 0 && settled && onLift()}
        >
          <Eye size={20} />
          <span>
            Hold to {verb}, {name}
          </span>
        </button>
      </footer>
    </>
  );
}
