import { CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import { shortage } from "../../magic/draft.ts";
import { PACKS } from "../../magic/grid/public.ts";
import { DEFAULT_OPTIONS, PILES } from "../../magic/winston/public.ts";
import type { Player } from "../../protocol/draft.ts";
import { STARTER_LIST } from "../../protocol/lists.ts";
import { engine } from "../engine.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { Disclosure, StepperRow, Switch } from "../kit/fields.tsx";
import { Screen } from "../kit/screen.tsx";
import { go, replace } from "../router.ts";
import { FormatPicker, formatAmong } from "../setup/format-picker.tsx";
import { DEFAULT_PLAYERS, named, Players } from "../setup/players.tsx";
import { Starter, seated, starterText } from "../setup/starter.tsx";
import { usePreference } from "../setup/use-preference.ts";
import { useStart } from "../setup/use-start.ts";
import { MAGIC_FORMATS, type MagicFormatChoice, type MagicFormatId } from "./format-choices.ts";
import { useLists } from "./lists/changes.ts";
import { chosenCards, sourceOf } from "./lists/choice.ts";
import { GuessNote } from "./lists/guess-note.tsx";
import { ListPicker } from "./lists/list-picker.tsx";

const TITLE = "New Magic draft";
/** Each format keeps the options that it has, and drops the rest. */
const ALL_OPTIONS = { ...DEFAULT_OPTIONS, packs: PACKS.usual as number };
const DEFAULTS = {
  format: "winston" as MagicFormatId,
  players: DEFAULT_PLAYERS,
  list: STARTER_LIST,
  packs: [] as readonly string[],
  options: ALL_OPTIONS,
};

interface OptionsProps {
  readonly choice: MagicFormatChoice;
  readonly options: typeof ALL_OPTIONS;
  readonly players: readonly Player[];
  readonly onChange: (change: Partial<typeof ALL_OPTIONS>) => void;
}

function Options({ choice: { length, faceDown }, options, players, onChange }: OptionsProps): JSX.Element {
  const { piles, firstSeat, memoryAid } = options;
  const summary = [
    `${options[length.option]} ${length.unit}`,
    faceDown && `${piles} piles`,
    starterText(firstSeat, players),
    faceDown && memoryAid && "memory aid",
  ];
  return (
    <Disclosure label="Options" hint={summary.filter(Boolean).join(", ")}>
      <StepperRow
        {...length}
        value={options[length.option]}
        onChange={(value) => onChange({ [length.option]: value })}
      />
      {faceDown && (
        <StepperRow label="Piles" value={piles} {...PILES} onChange={(value) => onChange({ piles: value })} />
      )}
      <Starter players={players} value={firstSeat} onChange={(value) => onChange({ firstSeat: value })} />
      {faceDown && (
        <Switch
          label="Memory aid"
          hint="Lists the cards you have seen, and where they went"
          checked={memoryAid}
          onChange={(value) => onChange({ memoryAid: value })}
        />
      )}
    </Disclosure>
  );
}

export function MagicSetup(): JSX.Element {
  const [saved, change] = usePreference("magic", DEFAULTS);
  const lists = useLists();
  const { problem, start } = useStart(replace, JSON.stringify(saved));
  if (!saved || !lists) return <Screen title={TITLE} />;

  const format = formatAmong(MAGIC_FORMATS, saved.format);
  const choice: MagicFormatChoice = MAGIC_FORMATS[format];
  const { length } = choice;
  const seats = saved.players.slice(0, choice.mostPlayers);
  const players = named(seats);
  const options = { ...ALL_OPTIONS, ...saved.options, firstSeat: seated(saved.options.firstSeat, players) };
  const cardsEach = length.cardsEach(players.length);
  const chosen = chosenCards(lists, saved);
  const cube = "cube" in chosen ? chosen.cube : null;
  const short = cube && shortage(cube.size, players.length, options[length.option] * cardsEach);
  const smaller = Math.floor((cube?.size ?? 0) / cardsEach);
  const { source, boosters } = sourceOf(chosen);
  const deal = (amount: number): Promise<void> =>
    start(() =>
      engine.startDraft({
        format,
        players,
        options: { ...options, [length.option]: amount, boosters },
        source,
      }),
    );

  return (
    <Screen
      title={TITLE}
      tools={<IconButton icon={CircleHelp} label="How to play" onClick={() => go(`rules/magic/${format}`)} />}
    >
      <div class="scroll setup">
        <FormatPicker formats={MAGIC_FORMATS} value={format} onChange={(id) => change({ format: id })} />
        <Players
          players={seats}
          most={choice.mostPlayers}
          onChange={(changed) => change({ players: changed })}
        />
        <ListPicker lists={lists} chosen={chosen} onChange={change} />
        {!!cube?.guessed && players.some(({ bot }) => bot) && <GuessNote key={cube.id} {...cube} />}
        <Options
          choice={choice}
          options={options}
          players={players}
          onChange={(changed) => change({ options: { ...options, ...changed } })}
        />
      </div>
      {(short || problem) && (
        <p class="callout bad above-actions" role="alert">
          {problem ?? short?.message}
        </p>
      )}
      <footer class="actions">
        {short && smaller >= length.least ? (
          <Button look="primary" onClick={() => deal(smaller)}>
            Deal a smaller draft: {smaller} {length.unit}
          </Button>
        ) : (
          <Button look="primary" disabled={!!short} onClick={() => deal(options[length.option])}>
            Shuffle and deal
          </Button>
        )}
      </footer>
    </Screen>
  );
}
