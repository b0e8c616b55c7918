import "./players.css";
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { LONGEST_NAME, type Player } from "../../protocol/draft.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { Segments, Select } from "../kit/fields.tsx";

const FEWEST = 2;
export const LEVELS = { casual: "Casual", strong: "Strong", expert: "Expert" };

export const DEFAULT_PLAYERS: readonly Player[] = [
  { name: "", bot: null },
  { name: "", bot: "casual" },
];

const KINDS = [
  [false, "Person"],
  [true, "Bot"],
] as const;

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

interface Seating {
  readonly players: readonly Player[];
  readonly firstSeat: Seat | null;
}

interface PlayersProps extends Seating {
  /** Seats past this many are not shown, but are kept for a format that has room for them. */
  readonly most?: number;
  readonly onChange: (seating: Seating) => void;
}

export function Players({ players, firstSeat, most = 4, onChange }: PlayersProps): JSX.Element {
  const shown = players.slice(0, most);
  const edit = (seat: Seat, player: Player): void =>
    onChange({ players: players.with(seat, player), firstSeat });
  const add = (): void =>
    onChange({ players: [...players, { name: "", bot: null }], firstSeat: seated(firstSeat, players) });
  // The choice of who starts follows the person, whose seat may move up.
  const remove = (seat: Seat): void =>
    onChange({
      players: players.toSpliced(seat, 1),
      firstSeat: firstSeat === null || firstSeat === seat ? null : firstSeat - Number(firstSeat > seat),
    });
  return (
    <section class="stack" aria-label="Players">
      <div class="row">
        <h2 class="heading grow">Players</h2>
        <Button look="quiet" icon={Plus} disabled={players.length >= most} onClick={add}>
          Add a seat
        </Button>
      </div>
      <ul class="panel players">
        {shown.map((player, seat) => (
          <li key={seat} class="row">
            <SeatField player={player} seat={seat} onChange={(changed) => edit(seat, changed)} />
            <Segments
              label={`Seat ${seat + 1}`}
              choices={KINDS}
              value={player.bot !== null}
              onChange={(isBot) => edit(seat, { ...player, bot: isBot ? "casual" : null })}
            />
            {shown.length > FEWEST && (
              <IconButton icon={X} label={`Remove seat ${seat + 1}`} onClick={() => remove(seat)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A remembered starter may have left the table since. */
export function seated(firstSeat: Seat | null, players: readonly Player[]): Seat | null {
  return (firstSeat ?? 0) < players.length ? firstSeat : null;
}

export function starterText(firstSeat: Seat | null, players: readonly Player[]): string {
  return firstSeat === null ? "random start" : `${players[firstSeat]?.name} starts`;
}

interface WhoStartsProps {
  readonly players: readonly Player[];
  readonly value: Seat | null;
  readonly onChange: (firstSeat: Seat | null) => void;
}

export function WhoStarts({ players, value, onChange }: WhoStartsProps): JSX.Element {
  const choices = players.map(({ name }, seat) => [seat, name] as const);
  return (
    <Select label="Who starts" choices={[[null, "Random"], ...choices]} value={value} onChange={onChange} />
  );
}
