import "./game-over.css";
import type { JSX } from "preact";
import { bestOf, groupBy, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Ending, MagicPlay, PlayTable } from "../../../magic/play/public.ts";
import { Button } from "../../kit/button.tsx";
import { Screen, Scroll } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { isAlone, nameOf, who } from "../../table/names.ts";
import { Result, whoWon } from "../../table/result.tsx";
import { Swings } from "../../table/swings.tsx";
import { magicFace } from "../card-face.tsx";
import { NextGame } from "./next-game.tsx";
import { sentences, withHitsJoined } from "./story.ts";
import { GameTools } from "./tools.tsx";

const CAUSES: Readonly<Record<Ending["cause"], string>> = {
  life: "ran out of life",
  library: "had no card to draw",
  concession: "conceded",
  loop: "met a loop that could not end",
};

interface DeadliestProps {
  readonly table: PlayTable;
  readonly seat: Seat;
  readonly victim: string;
}

/** The card of a seat's that dealt the other player the most damage. */
function Deadliest({ table, seat, victim }: DeadliestProps): JSX.Element | null {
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
      {magicFace(best.face, "tile")}
      <figcaption>
        dealt {victim} {best.damage} in all
      </figcaption>
    </figure>
  ) : null;
}

interface GameOverProps extends Omit<BoardProps<MagicPlay>, "path"> {
  readonly ending: Ending;
  readonly onLook: () => void;
}

/** The damage or loss of life that ended the game. */
function lastBlow({ log }: PlayTable, winner: Seat): PlayTable["log"] {
  return withHitsJoined(log)
    .filter(({ kind, objects, seat }) =>
      kind === "life" ? seat !== winner : kind === "damage" && objects[1]?.id === 1 - winner,
    )
    .slice(-1);
}

export function GameOver({ scene, table, ending: { winner, cause }, onLook }: GameOverProps): JSX.Element {
  const { draft, table: game } = scene;
  const players = [who(draft, 0), who(draft, 1)];
  const winners = winner === null ? [] : [winner];
  const loser = winner === null ? "Both players" : players[1 - winner];
  const blow = winner !== null && cause === "life" ? sentences(lastBlow(game, winner), players) : "";
  return (
    <Screen title="Game over" tools={<GameTools scene={scene} table={table} />}>
      <Scroll>
        <Result
          draft={draft}
          title={whoWon(draft, winners)}
          remark={`${loser} ${CAUSES[cause]}${game.turn > 0 ? ` on turn ${game.turn}` : ""}.\n${blow}`}
          totals={game.players.map(({ life }) => life)}
          unit="life"
          winners={winners}
        >
          <div class="deadliest">
            {[0, 1].map((seat) => (
              <Deadliest
                key={seat}
                table={game}
                seat={seat}
                victim={isAlone(draft, 1 - seat) ? "you" : nameOf(draft, 1 - seat)}
              />
            ))}
          </div>
          <Button look="quiet" onClick={onLook}>
            See the table
          </Button>
        </Result>
        <Swings draft={draft} />
      </Scroll>
      <NextGame game={draft} />
    </Screen>
  );
}
