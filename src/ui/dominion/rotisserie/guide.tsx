import type { JSX } from "preact";
import { schedule } from "../../../dominion/rotisserie/public.ts";
import { Ruling } from "../../kit/prose.tsx";
import { DominionGuide, PileDraftGuide } from "../guide.tsx";

function orderText(players: number): string {
  return schedule(players, 0, false)
    .map(
      ({ seat, kind }, turn, all) =>
        `${kind === all[turn - 1]?.kind ? "" : `${turn > 0 ? "· " : ""}${kind} `}${seat + 1}`,
    )
    .join(" ");
}

export function RotisserieGuide(): JSX.Element {
  return (
    <DominionGuide>
      <h2>Rotisserie</h2>
      <p>
        Every card lies face up. A <b>pick</b> gives you that pile, and a <b>ban</b> removes it for everyone.
        What is left at the end is put away.
      </p>
      {[2, 3, 4].map((players) => (
        <p key={players}>
          <b>{players} players:</b> {orderText(players)}
        </p>
      ))}
      <Ruling>
        The second half mirrors the first, which treats every seat alike. With two or three players, an option
        repeats the first half instead.
      </Ruling>
      <Ruling>
        One row of the published three-player table says “ban” where its totals show picks. We play picks.
      </Ruling>
      <PileDraftGuide />
    </DominionGuide>
  );
}
