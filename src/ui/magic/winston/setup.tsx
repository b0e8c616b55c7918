import { CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import { count } from "../../../engine/words.ts";
import { DEFAULT_OPTIONS, LIMITS, shortage, type WinstonOptions } from "../../../magic/winston/public.ts";
import type { Player } from "../../../protocol/draft.ts";
import { STARTER_LIST } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Disclosure, Select, StepperRow, Switch } from "../../kit/fields.tsx";
import { Screen } from "../../kit/screen.tsx";
import { go, replace } from "../../router.ts";
import { DEFAULT_PLAYERS, named, Players } from "../../setup/players.tsx";
import { usePreference } from "../../setup/use-preference.ts";
import { useStart } from "../../setup/use-start.ts";
import { useAnswer } from "../../use-answer.ts";
import { ListPicker } from "../lists/list-picker.tsx";

const DEFAULTS = { players: DEFAULT_PLAYERS, list: STARTER_LIST, options: DEFAULT_OPTIONS };
const listLists = engine.listLists;

interface OptionsProps {
  readonly options: WinstonOptions;
  readonly players: readonly Player[];
  readonly onChange: (options: WinstonOptions) => void;
}

function Options({ options, players, onChange }: OptionsProps): JSX.Element {
  const { cardsPerPlayer, piles, firstSeat, memoryAid } = options;
  const starter = firstSeat === null ? "random start" : `${players[firstSeat]?.name} starts`;
  const summary = `${cardsPerPlayer} cards each, ${piles} piles, ${starter}${memoryAid ? ", memory aid" : ""}`;
  return (
    <Disclosure label="Options" hint={summary}>
      <StepperRow
        label="Cards per player"
        value={cardsPerPlayer}
        {...LIMITS.cardsPerPlayer}
        onChange={(value) => onChange({ ...options, cardsPerPlayer: value })}
      />
      <StepperRow
        label="Piles"
        value={piles}
        {...LIMITS.piles}
        onChange={(value) => onChange({ ...options, piles: value })}
      />
      <Select
        label="Who starts"
        choices={[[null, "Random"], ...players.map(({ name }, seat) => [seat, name] as const)]}
        value={firstSeat}
        onChange={(value) => onChange({ ...options, firstSeat: value })}
      />
      <Switch
        label="Memory aid"
        hint="Lists the cards you have seen, and where they went"
        checked={memoryAid}
        onChange={(value) => onChange({ ...options, memoryAid: value })}
      />
    </Disclosure>
  );
}

export function WinstonSetup(): JSX.Element | null {
  const [saved, change] = usePreference("winston", DEFAULTS);
  const [lists, refreshLists] = useAnswer(listLists);
  const { problem, start } = useStart(replace);
  const list = lists?.find(({ id }) => id === saved?.list) ?? lists?.[0];
  if (!saved || !lists || !list) return <Screen title="New Winston draft" />;

  const players = named(saved.players);
  const options =
    (saved.options.firstSeat ?? 0) < players.length ? saved.options : { ...saved.options, firstSeat: null };
  const short = shortage(list.size, players.length, options.cardsPerPlayer);
  const smaller = Math.floor(list.size / players.length);
  const dealEach = (cardsPerPlayer: number): Promise<void> =>
    start(() =>
      engine.startDraft({
        format: "winston",
        players,
        options: { ...options, cardsPerPlayer },
        source: { list: list.id },
      }),
    );

  return (
    <Screen
      title="New Winston draft"
      tools={<IconButton icon={CircleHelp} label="How to play" onClick={() => go("rules/winston")} />}
    >
      <div class="scroll">
        <Players players={saved.players} onChange={(changed) => change({ players: changed })} />
        <ListPicker
          lists={lists}
          chosen={list.id}
          onChoose={(id) => change({ list: id })}
          onListsChanged={refreshLists}
        />
        <Options options={options} players={players} onChange={(changed) => change({ options: changed })} />
      </div>
      {(short || problem) && (
        <p class="callout bad above-actions" role="alert">
          {problem ?? short?.message}
        </p>
      )}
      <footer class="actions">
        {short && smaller >= LIMITS.cardsPerPlayer.least ? (
          <Button look="primary" onClick={() => dealEach(smaller)}>
            Deal a smaller draft: {count(smaller, "card")} each
          </Button>
        ) : (
          <Button look="primary" disabled={!!short} onClick={() => dealEach(options.cardsPerPlayer)}>
            Shuffle and deal
          </Button>
        )}
      </footer>
    </Screen>
  );
}
