import "./players.css";
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { LONGEST_NAME, type Player } from "../../protocol/draft.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { Segments } from "../kit/fields.tsx";

const FEWEST = 2;
const LEVELS = { casual: "Casual", strong: "Strong", expert: "Expert" };

export const DEFAULT_PLAYERS: readonly Player[] = [
  { name: "", bot: null },
  { name: "", bot: "casual" },
];

const KINDS = [
  [false, "Person"],
  [true, "Bot"],
] as const;

/** Names the bots, and each person who was left without a name. */
export function named(players: readonly Player[]): Player[] {
  const bots = players.filter(({ bot }) => bot !== null);
  return players.map((player, seat) => {
    if (player.bot === null) return { ...player, name: player.name.trim() || `Player ${seat + 1}` };
    return { ...player, name: bots.length > 1 ? `Bot ${"ABCD"[bots.indexOf(player)]}` : "Bot" };
  });
}

function SeatField({
  player,
  seat,
  onChange,
}: {
  readonly player: Player;
  readonly seat: number;
  readonly onChange: (player: Player) => void;
}): JSX.Element {
  if (player.bot !== null) {
    return (
      <select
        class="field grow"
        aria-label={`Level in seat ${seat + 1}`}
        value={player.bot}
        onChange={(event) => onChange({ ...player, bot: event.currentTarget.value })}
      >
        {Object.entries(LEVELS).map(([level, label]) => (
          <option key={level} value={level}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  return (
    <input
      class="field grow"
      aria-label={`Name in seat ${seat + 1}`}
      autocomplete="off"
      autocapitalize="words"
      maxLength={LONGEST_NAME}
      placeholder={`Player ${seat + 1}`}
      value={player.name}
      onInput={(event) => onChange({ ...player, name: event.currentTarget.value })}
    />
  );
}

interface PlayersProps {
  readonly most?: number;
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

export function Players({ players, most = 4, onChange }: PlayersProps): JSX.Element {
  return (
    <section class="stack" aria-label="Players">
      <div class="row">
        <h2 class="heading grow">Players</h2>
        <Button
          look="quiet"
          icon={Plus}
          disabled={players.length >= most}
          onClick={() => onChange([...players, { name: "", bot: null }])}
        >
          Add a seat
        </Button>
      </div>
      <ul class="panel players">
        {players.map((player, seat) => (
          <li key={seat} class="row">
            <SeatField
              player={player}
              seat={seat}
              onChange={(changed) => onChange(players.with(seat, changed))}
            />
            <Segments
              label={`Seat ${seat + 1}`}
              choices={KINDS}
              value={player.bot !== null}
              onChange={(isBot) => onChange(players.with(seat, { ...player, bot: isBot ? "casual" : null }))}
            />
            {players.length > FEWEST && (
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
