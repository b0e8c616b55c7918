import "./record.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../engine/arrays.ts";
import { count } from "../../engine/words.ts";
import { entryOf, FORMATS, type FormatEntry, type GameId } from "../../formats.ts";
import { BOT_LEVELS, peopleOf } from "../../protocol/draft.ts";
import {
  type FinishedGame,
  finishedGames,
  type HeadToHead,
  headToHeads,
  levelOf,
  nextLevel,
  type Played,
  soloGames,
  tallyOf,
} from "../../protocol/record.ts";
import { opponentsOf } from "../deals/words.ts";
import { engine } from "../engine.ts";
import { playersOf } from "../home/describe.ts";
import { PartRow } from "../home/part-row.tsx";
import { Button } from "../kit/button.tsx";
import { Labelled, Select } from "../kit/fields.tsx";
import { notify } from "../kit/notices.tsx";
import { Screen, Scroll, Section } from "../kit/screen.tsx";
import { saveBotLevel } from "../setup/bot-level.ts";
import { LEVELS } from "../setup/players.tsx";
import { useAnswer } from "../use-answer.ts";

const GAMES_LISTED = 10;

async function moveUp(game: GameId, level: string): Promise<void> {
  if (await saveBotLevel(game, level)) notify({ message: `Your next draft is against the ${level} bot.` });
}

function AgainstBots({
  format,
  games,
}: {
  readonly format: FormatEntry;
  readonly games: readonly Played[];
}): JSX.Element {
  const { streak, bestStreak, drawn, helped } = tallyOf(games);
  const next = nextLevel(games);
  return (
    <section class="felt scores" aria-label={format.title}>
      <table>
        <caption>{format.title}</caption>
        <thead>
          <tr>
            <th scope="col">Bot</th>
            <th scope="col">Won</th>
            <th scope="col">Lost</th>
            {drawn > 0 && <th scope="col">Drawn</th>}
          </tr>
        </thead>
        <tbody>
          {BOT_LEVELS.filter((level) => games.some(({ game }) => levelOf(game) === level)).map((level) => {
            const tally = tallyOf(games.filter(({ game }) => levelOf(game) === level));
            return (
              <tr key={level}>
                <th scope="row">
                  {LEVELS[level]}
                  {tally.helped > 0 && <small class="muted">{tally.helped} with help</small>}
                </th>
                <td>{tally.won}</td>
                <td>{tally.lost}</td>
                {drawn > 0 && <td>{tally.drawn}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">
        {bestStreak > 0 ? `Wins in a row: ${streak} now, ${bestStreak} at best.` : "No win yet."}
        {helped > 0 && " Help is a hint or an undo."}
      </p>
      {next && (
        <Button look="primary" onClick={() => moveUp(format.game, next)}>
          Move up to the {next} bot
        </Button>
      )}
    </section>
  );
}

function Rivals({ format, sides }: HeadToHead): JSX.Element {
  const [ahead, behind] = [at(sides, 0), at(sides, 1)];
  const { won, lost, drawn, helped } = ahead.tally;
  const inForm = sides.find(({ tally }) => tally.streak > 1);
  const notes = [
    entryOf(format)?.title,
    drawn > 0 && count(drawn, "draw"),
    helped > 0 && `${helped} with help`,
    inForm && `${inForm.name} won the last ${inForm.tally.streak}`,
  ];
  return (
    <li class="row">
      <Labelled
        label={<b>{`${ahead.name} ${won}–${lost} ${behind.name}`}</b>}
        hint={notes.filter(Boolean).join(" · ")}
      />
    </li>
  );
}

function titleOf(game: FinishedGame): string {
  const against =
    peopleOf(game.players).length === 1 ? ` against ${opponentsOf(game)}` : `, ${playersOf(game)}`;
  return `${entryOf(game.format)?.title}${against}`;
}

export function RecordScreen(): JSX.Element {
  const [saved] = useAnswer(engine.listDrafts);
  const [chosen, choose] = useState<string>();
  if (!saved) return <Screen title="Record" />;
  const games = finishedGames(saved);
  const solo = soloGames(games);
  const names = [...solo.keys()];
  const name = chosen ?? names[0];
  const own = solo.get(name ?? "") ?? [];
  const rivals = headToHeads(games);
  return (
    <Screen title="Record">
      <Scroll>
        {games.length === 0 && <p class="muted">Games that you finish in the app are counted here.</p>}
        {names.length > 1 && (
          <div class="panel">
            <Select
              label="Against bots"
              choices={names.map((each) => [each, each])}
              value={name}
              onChange={choose}
            />
          </div>
        )}
        <div class="columns">
          {FORMATS.map((format) => {
            const played = own.filter(({ game }) => game.format === format.id);
            return played.length > 0 && <AgainstBots key={format.id} format={format} games={played} />;
          })}
        </div>
        {rivals.length > 0 && (
          <Section title="Head to head">
            <ul class="panel">
              {rivals.map((pair, place) => (
                <Rivals key={place} {...pair} />
              ))}
            </ul>
          </Section>
        )}
        {games.length > 0 && (
          <Section title="Latest games">
            <div class="panel">
              {games
                .slice(-GAMES_LISTED)
                .reverse()
                .map((game) => (
                  <PartRow key={game.id} part={game} title={titleOf(game)} />
                ))}
            </div>
          </Section>
        )}
      </Scroll>
    </Screen>
  );
}
