import { engine } from "../engine.ts";
import { useSettled } from "../kit/taps.tsx";
import { useAnswer } from "../use-answer.ts";
import "./home.css";
import { Archive, Check, Download, Library, RefreshCw } from "lucide-preact";
import type { JSX } from "preact";
import { type GameEntry, games } from "../games.ts";
import { install, isAppleTab, isInstalled, readyOffline, update } from "../install.ts";
import { Button } from "../kit/button.tsx";
import { go } from "../router.ts";
import { DraftList } from "./draft-list.tsx";
import { SmallPrint } from "./small-print.tsx";

function GameTile({ game }: { readonly game: GameEntry }): JSX.Element {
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
        <Button look="quiet" onClick={() => go(`rules/${game.id}`)}>
          How to play
        </Button>
      </div>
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

const listDrafts = engine.listDrafts;

export function Home(): JSX.Element | null {
  const [drafts, refresh] = useAnswer(listDrafts);
  // A moment's wait for the drafts saves laying the screen out twice, and moving its buttons under a thumb.
  const isLate = useSettled("home");
  if (!drafts && !isLate) return null;
  return (
    <main class="screen">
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
        <DraftList drafts={drafts ?? []} onChanged={refresh}>
          {games.map((game) => (
            <GameTile key={game.id} game={game} />
          ))}
        </DraftList>
        <footer class="stack">
          <Button icon={Library} onClick={() => go("cards")}>
            My cards
          </Button>
          <AppStatus />
          <SmallPrint />
        </footer>
      </div>
    </main>
  );
}
