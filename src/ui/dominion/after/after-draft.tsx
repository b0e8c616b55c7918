import { Screen, Scroll } from "../../kit/screen.tsx";
import { DraftAgainBar } from "../../table/draft-again.tsx";
import "./after.css";
import { Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { DominionDraft } from "../../../dominion/table/layout.ts";
import type { TableNote } from "../../../dominion/table/score.ts";
import { writeSheet } from "../../../dominion/table/sheet.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Segments } from "../../kit/fields.tsx";
import { ShareButtons } from "../../kit/share.tsx";
import { replace } from "../../router.ts";
import type { BoardProps } from "../../table/board.ts";
import { TableTools, type ToolsProps } from "../../table/table-screen.tsx";
import { useAnswer } from "../../use-answer.ts";
import { Plans } from "./plans.tsx";
import { PlayHere, Results, whyTheBox } from "./play-here.tsx";
import { ScorePad } from "./score-pad.tsx";
import { SetUpSheetView } from "./set-up-sheet.tsx";
import { EndingTracker } from "./tracker.tsx";

type AfterProps = BoardProps<DominionDraft> &
  ToolsProps<DominionDraft> & { readonly discarded?: readonly (readonly Pile[])[] };

/** The pages of a finished Dominion draft: the set-up sheet, `plans`, `ending` and `score`. */
export function AfterDraft(props: AfterProps): JSX.Element | null {
  const { scene, table, path, discarded } = props;
  const { draft } = scene;
  const { layout } = scene.table;
  const [note, setNote] = useState<TableNote>(scene.tableNote ?? { pulled: [], tracker: null, score: null });
  const [games] = useAnswer(useCallback(() => engine.listGames(draft.id), [draft.id]));
  if (!layout) return null;

  const pages: [string, string][] = [
    ["", "Set-up"],
    ["plans", "Plans"],
    ["ending", "Ending"],
    ["score", "Score"],
  ];
  const offered = pages.filter(([page]) => page !== "ending" || layout.ending === "grid");
  const page = offered.find(([id]) => id === path[0])?.[0] ?? "";
  const needsBox = whyTheBox(layout);
  const save = (change: Partial<TableNote>): void => {
    setNote({ ...note, ...change });
    void table.saveTableNote({ ...note, ...change });
  };
  return (
    <Screen wide={page === ""} title="Draft complete" tools={<TableTools {...props} />}>
      <div class="tabs">
        <Segments
          label="Page"
          choices={offered}
          value={page}
          onChange={(id) => replace(`draft/${draft.id}/${id}`)}
        />
      </div>
      <Scroll key={page}>
        {page === "plans" && <Plans draft={draft} />}
        {(page === "" || page === "score") && games && <Results games={games} />}
        {page === "ending" && (
          <EndingTracker layout={layout} saved={note.tracker} onChange={(tracker) => save({ tracker })} />
        )}
        {page === "score" && (
          <ScorePad draft={draft} layout={layout} saved={note.score} onChange={(score) => save({ score })} />
        )}
        {page === "" && (
          <>
            <div class="row wrap sheet-tools">
              <ShareButtons
                title="Dominion Draft set-up"
                text={writeSheet(
                  layout,
                  draft.players.map(({ name }) => name),
                )}
              />
              <Button icon={Printer} onClick={() => print()}>
                Print
              </Button>
            </div>
            {needsBox && <p class="muted sheet-tools">{needsBox}</p>}
            <SetUpSheetView
              draft={draft}
              layout={layout}
              discarded={discarded}
              pulled={note.pulled}
              onPulled={(pulled) => save({ pulled })}
            />
          </>
        )}
      </Scroll>
      {(page === "" || page === "plans") && !needsBox && games && (
        <PlayHere draft={draft} layout={layout} games={games} />
      )}
      {page === "score" && <DraftAgainBar draft={draft} />}
    </Screen>
  );
}
