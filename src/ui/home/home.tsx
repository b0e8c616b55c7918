import { engine } from "../engine.ts";
import { useSettled } from "../kit/taps.tsx";
import { useAnswer } from "../use-answer.ts";
import "./home.css";
import { Archive, Check, Download, Library, RefreshCw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type GameEntry, games } from "../games.ts";
import { install, isAppleTab, isInstalled, readyOffline, update } from "../install.ts";
import { Button } from "../kit/button.tsx";
import { Problem } from "../kit/notices.tsx";
import { go } from "../router.ts";
import { useStart } from "../setup/use-start.ts";
import { DraftList, PAGE } from "./draft-list.tsx";
import { SmallPrint } from "./small-print.tsx";

function GameTile({ game }: { readonly game: GameEntry }): JSX.Element {
  const { startQuickGame } = game;
  const quick = useStart(go);
  return (
    <section class="felt game-tile" data-game={game.id} aria-label={game.title}>
      <div class="fan" aria-hidden="true">
        <i class="card-back" />
        <i class="card-back" />
        <i class="card-back" />
      </div>
      <h2>{game.title}</h2>
      <p class="muted">{game.blurb}</p>
      <div class="row">
        <Button look="primary" onClick={() => go(`new/${game.id}`)}>
          New draft
        </Button>
        {startQuickGame && <Button onClick={() => quick.start(startQuickGame)}>Quick game</Button>}
        <Button look="quiet" onClick={() => go(`daily/${game.id}`)}>
          Daily deal
        </Button>
      </div>
      <Problem>{quick.problem}</Problem>
    </section>
  );
}

function AppStatus(): JSX.Element {
  return (
    <div class="row app-status">
      {readyOffline.value && (
        <span class="row muted">
          <Check size={16} /> Ready offline
        </span>
      )}
      {!isInstalled() && (
        <Button look="quiet" icon={Download} onClick={install.value ?? (() => go("device"))}>
          Install
        </Button>
      )}
      <Button look="quiet" icon={Archive} onClick={() => go("device")}>
        Back up
      </Button>
    </div>
  );
}

const UPGRADED_AT_ONCE = 10;

/** Upgrades old saves a few at a time, so that no tap waits. It stops when the page is left or hidden. */
function useUpgrade(outdated: readonly string[] = [], refresh: () => void): void {
  const old = [...outdated];
  useEffect(() => {
    const upgrade = async (): Promise<void> => {
      while (old.length > 0 && document.visibilityState === "visible") {
        if (!(await engine.upgradeDrafts(old.splice(0, UPGRADED_AT_ONCE))).ok) return;
      }
      refresh();
    };
    if (old.length > 0) void upgrade();
    return () => void old.splice(0);
  }, [old.length]);
}

export function Home(): JSX.Element | null {
  const [most, setMost] = useState(PAGE);
  const [list, refresh] = useAnswer(useCallback(() => engine.listEntries(most), [most]));
  const [deleted, refreshDeleted] = useAnswer(engine.listDeleted);
  useUpgrade(list?.outdated, refresh);
  // A moment's wait for the drafts saves laying the screen out twice, and moving its buttons under a thumb.
  const isLate = useSettled("home");
  if (!list && !isLate) return null;
  return (
    <main class="screen wide">
      <div class="scroll home">
        <header class="masthead">
          <img src="./icon.svg" alt="" width={56} height={56} />
          <div>
            <h1>Pocket Draft</h1>
            <p class="muted">A card table in your phone.</p>
          </div>
        </header>
        {update.value && (
          <Button look="primary" icon={RefreshCw} onClick={update.value}>
            A new version is ready: update
          </Button>
        )}
        {isAppleTab() && (
          <p class="callout">
            Install first, with Share and then Add to Home Screen. The installed app starts empty: drafts made
            in this tab stay here.
          </p>
        )}
        <DraftList
          list={list}
          onMore={(wanted) => setMost(Math.max(most, wanted))}
          onChanged={() => Promise.all([refresh(), refreshDeleted()])}
        >
          {games.map((game) => (
            <GameTile key={game.id} game={game} />
          ))}
        </DraftList>
        <footer class="stack">
          <Button icon={Library} onClick={() => go("cards")}>
            My cards
          </Button>
          {!!deleted?.length && (
            <Button look="quiet" icon={Trash2} onClick={() => go("deleted")}>
              Recently deleted ({deleted.length})
            </Button>
          )}
          <AppStatus />
          <SmallPrint />
        </footer>
      </div>
    </main>
  );
}
