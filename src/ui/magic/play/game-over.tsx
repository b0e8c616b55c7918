import type { JSX } from "preact";
import { bestOf, groupBy, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Ending, MagicPlay, PlayTable } from "../../../magic/play/public.ts";
import { Button } from "../../kit/button.tsx";
import { Screen, Scroll } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { isAlone, nameOf, who } from "../../table/names.ts";
import { Swings } from "../../table/swings.tsx";
import { magicFace } from "../card-face.tsx";
import { AfterGame } from "./after-game.tsx";
import { sentences } from "./story.ts";
import { Tools } from "./tools.tsx";

const CAUSES: Readonly<Record<Ending["cause"], string>> = {
  life: "ran out of life",
  library: "had no card to draw",
  concession: "conceded",
  loop: "met a loop that could not end",
};

/** The card of a seat's that dealt the other player the most damage. */
function Deadliest({ table, seat }: { readonly table: PlayTable; readonly seat: Seat }): JSX.Element | null {
  const hits = table.log.filter(
    (entry) => entry.kind === "damage" && entry.seat === seat && entry.objects[1]?.id === 1 - seat,
  );
  const totals = [...groupBy(hits, ({ objects }) => objects[0]?.name ?? "")].map(([name, own]) => ({
    face: table.faces[name],
    damage: sumOf(own, ({ amount }) => amount),
  }));
  const best = totals.length > 0 ? bestOf(totals, ({ damage }) => damage) : null;
  return best?.face ? (
    <figure>
      {magicFace(best.face, "cell")}
      <figcaption>dealt {best.damage}</figcaption>
    </figure>
  ) : null;
}

interface GameOverProps extends Omit<BoardProps<MagicPlay>, "path"> {
  readonly ending: Ending;
  readonly onLook: () => void;
}

export function GameOver({ scene, table, ending: { winner, cause }, onLook }: GameOverProps): JSX.Element {
  const { draft, table: game } = scene;
  const verdict =
    winner === null ? "A draw" : isAlone(draft, winner) ? "You win" : `${nameOf(draft, winner)} wins`;
  return (
    <Screen title="Game over" tools={<Tools scene={scene} table={table} />}>
      <Scroll>
        <section class="felt verdict">
          <h2>{verdict}</h2>
          <p>
            {winner === null ? "Both players" : who(draft, 1 - winner)} {CAUSES[cause]}
            {game.turn > 0 && ` on turn ${game.turn}`}.
          </p>
          {cause === "life" && (
            <p class="muted">
              {sentences(
                game.log
                  .filter(
                    ({ kind, objects, seat }) =>
                      winner !== null &&
                      (kind === "life"
                        ? seat !== winner
                        : kind === "damage" && objects[1]?.id === 1 - winner),
                  )
                  .slice(-1),
                [who(draft, 0), who(draft, 1)],
              )}
            </p>
          )}
          {game.players.map(({ life }, seat) => (
            <div key={seat} data-won={seat === winner}>
              <span class="clip">{who(draft, seat)}</span>
              <p>
                <b>{String(life).replace("-", "−")}</b> life
              </p>
              <Deadliest table={game} seat={seat} />
            </div>
          ))}
          <Button look="quiet" onClick={onLook}>
            See the table
          </Button>
        </section>
        <Swings draft={draft} />
      </Scroll>
      <AfterGame scene={scene} table={table} />
    </Screen>
  );
}
