import { CircleHelp, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { kingdom } from "../../dominion/cards/kingdom.ts";
import { count } from "../../engine/words.ts";
import { entryOf, type GameId } from "../../formats.ts";
import { dailyResult, dateOf, daysRunning } from "../../protocol/daily.ts";
import type { BotLevel } from "../../protocol/draft.ts";
import { type Entry, entriesOf } from "../../protocol/entries.ts";
import { finishedGames, levelOf, nextLevel, soloGames } from "../../protocol/record.ts";
import { engine } from "../engine.ts";
import { DAILY_TITLES, statusOf } from "../home/describe.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { LinkRow, Segments } from "../kit/fields.tsx";
import { Problem } from "../kit/notices.tsx";
import { Screen, Scroll, Section } from "../kit/screen.tsx";
import { shareText } from "../kit/share.tsx";
import { go, replace } from "../router.ts";
import { LEVELS } from "../setup/players.tsx";
import { useStart } from "../setup/use-start.ts";
import { useAnswer } from "../use-answer.ts";
import { dailyLine } from "./daily-line.ts";
import { DealCard } from "./deal-card.tsx";
import { dailyInWords } from "./words.ts";

const BLURBS: Readonly<Record<GameId, string>> = {
  magic: "Everyone drafts from the same 90 cards today, in the same order.",
  dominion: "Everyone bans and picks from the same Kingdom cards today.",
};
const DAYS_LISTED = 7;

function inWords(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
}

/** An installed app may be left on this page overnight. */
function useToday(): string {
  const [today, setToday] = useState(dateOf(new Date()));
  useEffect(() => {
    const update = (): void => setToday(dateOf(new Date()));
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return today;
}

function lineFor(entry: Entry): string {
  const result = dailyResult(entry);
  return result ? dailyInWords(result) : statusOf(entry.current, entry.match);
}

export function DailyScreen({ game }: { readonly game: GameId }): JSX.Element {
  const title = DAILY_TITLES[game];
  const today = useToday();
  const [saved] = useAnswer(engine.listDrafts);
  const [chosen, setLevel] = useState<BotLevel>();
  const { problem, start } = useStart(replace);
  if (!saved) return <Screen title={title} />;

  const own = saved.filter(({ format }) => entryOf(format)?.game === game);
  const dailies = entriesOf(own)
    .flatMap((entry) => (entry.draft.daily ? { date: entry.draft.daily, entry } : []))
    .sort((a, b) => b.date.localeCompare(a.date));
  const entry = dailies.find(({ date }) => date === today)?.entry;
  const earlier = dailies.filter(({ date }) => date < today).slice(0, DAYS_LISTED);
  const line = entry && dailyLine(entry);
  const days = daysRunning(
    dailies.filter(({ entry }) => dailyResult(entry)).map(({ date }) => date),
    today,
  );
  const [played = []] = soloGames(finishedGames(own)).values();
  const last = played.at(-1)?.game;
  const level = chosen ?? nextLevel(played) ?? (last && levelOf(last)) ?? "casual";
  return (
    <Screen
      title={title}
      tools={<IconButton icon={CircleHelp} label="How to play" onClick={() => go(`rules/${game}`)} />}
    >
      <Scroll>
        <DealCard game={game} title={inWords(today)}>
          <p>{entry ? `${lineFor(entry)}.` : BLURBS[game]}</p>
          <p class="muted">
            {line
              ? "A new deal comes at midnight."
              : `Your first ${game === "magic" ? "match" : "game"} with them is the one that counts.`}
            {days > 1 && ` You have played ${count(days, "day")} running.`}
          </p>
        </DealCard>
        {!entry && (
          <Section title="The bot">
            <Segments
              label="Level"
              choices={Object.entries(LEVELS) as [BotLevel, string][]}
              value={level}
              onChange={setLevel}
            />
          </Section>
        )}
        <Problem>{problem}</Problem>
        {earlier.length > 0 && (
          <Section title="Earlier days">
            <div class="panel">
              {earlier.map(({ date, entry }) => (
                <LinkRow
                  key={entry.draft.id}
                  label={<b>{inWords(date)}</b>}
                  hint={lineFor(entry)}
                  onClick={() => go(`draft/${entry.current.id}`)}
                />
              ))}
            </div>
          </Section>
        )}
      </Scroll>
      <footer class="actions">
        {entry ? (
          <Button look={line ? undefined : "primary"} onClick={() => replace(`draft/${entry.current.id}`)}>
            {line ? "The game" : "Carry on"}
          </Button>
        ) : (
          <Button look="primary" onClick={() => start(() => engine.startDaily(game, today, level, kingdom))}>
            Start the draft
          </Button>
        )}
        {line && (
          <Button look="primary" icon={Share2} onClick={() => shareText("Pocket Draft", line)}>
            Share
          </Button>
        )}
      </footer>
    </Screen>
  );
}
