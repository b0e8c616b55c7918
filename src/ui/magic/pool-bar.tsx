import type { ComponentChildren, JSX } from "preact";
import { isTablet } from "../kit/room.ts";
import { type NamedPool, PoolButton, PoolInView } from "./pool.tsx";

interface PoolBarProps {
  /** The holder's pool, then any others that are public. */
  readonly pools: readonly [NamedPool, ...NamedPool[]];
  readonly children?: ComponentChildren;
}

export function PoolBar({ pools, children }: PoolBarProps): JSX.Element {
  return (
    <>
      {isTablet.value && <PoolInView pool={pools[0]} />}
      <div class="row pool-bar">
        <PoolButton pools={pools} />
        {children}
      </div>
    </>
  );
}
