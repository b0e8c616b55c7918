import "./players.css";
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { LONGEST_NAME, type Player } from "../../protocol/draft.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { Segments } from "../kit/fields.tsx";

const SEATS = { least: 2, most: 4 };

export const DEFAULT_PLAYERS: readonly Player[] = [
  { name: "", bot: null },
  { name: "", bot: "casual" },
];

const KINDS = [
  [null, "Person"],
  ["casual", "Bot"],
] as const;

/** Gives a name to each player who was left without one. */
export function named(players: readonly Player[]): Player[] {
  const bots = players.filter(({ bot }) => bot !== null);
  return players.map((player, seat) => {
    const botName = bots.length > 1 ? `Bot ${bots.indexOf(player) + 1}` : "Bot";
    return { ...player, name: player.name.trim() || (player.bot === null ? `Player ${seat + 1}` : botName) };
  });
}

interface PlayersProps {
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

export function Players({ players, onChange }: PlayersProps): JSX.Element {
  const placeholders = named(players);
  return (
    <section class="stack" aria-label="Players">
      <div class="row">
        <h2 class="heading grow">Players</h2>
        <Button
          look="quiet"
          icon={Plus}
          disabled={players.length >= SEATS.most}
          onClick={() => onChange([...players, { name: "", bot: null }])}
        >
          Add a seat
        </Button>
      </div>
      <ul class="panel players">
        {players.map((player, seat) => (
          <li key={seat} class="row">
            <input
              class="field grow"
              aria-label={`Name in seat ${seat + 1}`}
              autocomplete="off"
              autocapitalize="words"
              maxLength={LONGEST_NAME}
              placeholder={placeholders[seat]?.name}
              value={player.name}
              onInput={(event) =>
                onChange(players.with(seat, { ...player, name: event.currentTarget.value }))
              }
            />
            <Segments
              label={`Seat ${seat + 1}`}
              choices={KINDS}
              value={player.bot}
              onChange={(bot) => onChange(players.with(seat, { ...player, bot }))}
            />
            {players.length > SEATS.least && (
              <IconButton
                icon={X}
                label={`Remove seat ${seat + 1}`}
                onClick={() => onChange(players.toSpliced(seat, 1))}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
