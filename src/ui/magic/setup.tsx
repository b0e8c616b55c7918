import type { JSX } from "preact";
import { shortage } from "../../magic/draft.ts";
import { DEFAULT_OPTIONS, PILES, type WinstonOptions } from "../../magic/winston/public.ts";
import type { Player } from "../../protocol/draft.ts";
import { STARTER_LIST } from "../../protocol/lists.ts";
import { named } from "../../protocol/players.ts";
import { Disclosure, StepperRow, Switch } from "../kit/fields.tsx";
import { Problem } from "../kit/notices.tsx";
import { Screen } from "../kit/screen.tsx";
import { chosenAmong } from "../setup/choices.tsx";
import { DEFAULT_PLAYERS, Players, seated, starterText, WhoStarts } from "../setup/players.tsx";
import { SetupScreen } from "../setup/setup-screen.tsx";
import { usePreference } from "../setup/use-preference.ts";
import { MAGIC_FORMATS, type MagicChoice } from "./choices.ts";
import type { Length } from "./length.ts";
import { useLists } from "./lists/changes.ts";
import { chosenCards, ListPicker, sourceOf, UnreadableNote } from "./lists/list-picker.tsx";
import { PlayableNote } from "./playable-note.tsx";

const TITLE = "New Magic draft";
/** Each format keeps the options that it has, and drops the rest. */
type AllOptions = WinstonOptions & Partial<Record<Length["option"], number>>;

const DEFAULTS = {
  format: "",
  players: DEFAULT_PLAYERS,
  list: STARTER_LIST,
  packs: [] as readonly string[],
  options: DEFAULT_OPTIONS as AllOptions,
};

interface OptionsProps {
  readonly choice: MagicChoice;
  readonly options: AllOptions;
  readonly players: readonly Player[];
  readonly onChange: (change: Partial<AllOptions>) => void;
}

function Options({ choice: { length, faceDown }, options, players, onChange }: OptionsProps): JSX.Element {
  const { piles, firstSeat, memoryAid } = options;
  const amount = options[length.option] ?? length.usual;
  const summary = [
    `${amount} ${length.unit}`,
    faceDown && `${piles} piles`,
    starterText(firstSeat, players),
    faceDown && memoryAid && "memory aid",
  ];
  return (
    <Disclosure label="Options" hint={summary.filter(Boolean).join(", ")}>
      <StepperRow {...length} value={amount} onChange={(value) => onChange({ [length.option]: value })} />
      {faceDown && (
        <StepperRow label="Piles" value={piles} {...PILES} onChange={(value) => onChange({ piles: value })} />
      )}
      <WhoStarts players={players} value={firstSeat} onChange={(value) => onChange({ firstSeat: value })} />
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
  if (!saved || !lists) return <Screen title={TITLE} />;

  const format = chosenAmong(MAGIC_FORMATS, saved.format);
  const { length, mostPlayers } = format;
  const players = named(saved.players.slice(0, mostPlayers));
  const options = {
    ...DEFAULT_OPTIONS,
    ...saved.options,
    firstSeat: seated(saved.options.firstSeat, players),
  };
  const chosen = chosenCards(lists, saved);
  const cube = "cube" in chosen ? chosen.cube : null;
  const { source, boosters } = sourceOf(chosen);

  const [wanted, cardsEach] = [options[length.option] ?? length.usual, length.cardsEach(players.length)];
  const short = cube && shortage(cube.size, players.length, wanted * cardsEach);
  const amount = short ? Math.floor(cube.size / cardsEach) : wanted;
  const request =
    amount < length.least
      ? null
      : { format: format.id, players, source, options: { ...options, [length.option]: amount, boosters } };

  return (
    <SetupScreen
      title={TITLE}
      settings={saved}
      formats={MAGIC_FORMATS}
      format={format}
      onFormat={(id) => change({ format: id })}
      request={request}
      status={
        <>
          <Problem>{short?.message}</Problem>
          {cube && request && (
            <UnreadableNote key={cube.id} list={cube} hasBots={players.some(({ bot }) => bot)} />
          )}
        </>
      }
      startLabel={short && request ? `Start a smaller draft: ${amount} ${length.unit}` : undefined}
    >
      <Players
        players={saved.players}
        firstSeat={saved.options.firstSeat}
        most={mostPlayers}
        onChange={(seating) =>
          change({ players: seating.players, options: { ...saved.options, firstSeat: seating.firstSeat } })
        }
      />
      <ListPicker lists={lists} chosen={chosen} onChange={change} />
      <PlayableNote key={JSON.stringify(source)} chosen={chosen} />
      <Options
        choice={format}
        options={options}
        players={players}
        onChange={(changed) => change({ options: { ...saved.options, ...changed } })}
      />
    </SetupScreen>
  );
}
