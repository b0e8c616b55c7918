import { useEffect, useReducer, useRef } from "preact/hooks";
import type { MagicPlay } from "../../../magic/play/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { type Moment, nextMoment, tableAt } from "./replay.ts";

type PlayScene = Scene<MagicPlay>;

interface Paced {
  /** The scene to draw, which may be behind the game. */
  readonly shown: PlayScene;
  readonly moment: Moment | null;
  readonly skip: () => void;
}

interface Progress {
  /** The scenes that have come since a person last had to act, from that one on. */
  scenes: readonly PlayScene[];
  /** How much of the log has been shown. */
  place: number;
  moment: Moment | null;
  isSkipping: boolean;
}

const startAt = (scene: PlayScene): Progress => ({
  scenes: [scene],
  place: scene.table.log.length,
  moment: null,
  isSkipping: false,
});

/** Bots move as fast as they can, and the screen follows at a pace that can be read. */
export function usePace(scene: PlayScene): Paced {
  const { draft, table } = scene;
  const bots = draft.players.map(({ bot }) => bot !== null);
  const progress = useRef(startAt(scene));
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const latest = progress.current.scenes.at(-1) ?? scene;
  if (draft.undos !== latest.draft.undos || draft.id !== latest.draft.id) progress.current = startAt(scene);

  const now = progress.current;
  const isBotToAct = draft.toAct !== null && bots[draft.toAct];
  // A bot is asked only when it has something that it could play, so a scene in which it merely may is never drawn.
  const isTelling = isBotToAct && (table.waiting?.window || table.log.length === latest.table.log.length);
  if (!isTelling && now.scenes.at(-1) !== scene) now.scenes = [...now.scenes, scene];
  const known = now.scenes.at(-1) ?? scene;
  now.moment ??= now.isSkipping ? null : nextMoment(known.table, now.place, bots);
  const { moment } = now;
  if (!moment) progress.current = { ...startAt(known), isSkipping: now.isSkipping && !!isBotToAct };

  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(() => {
      progress.current = { ...progress.current, place: moment.end, moment: null };
      redraw();
    }, moment.duration);
    return () => clearTimeout(timer);
  }, [moment]);

  const skip = (): void => {
    progress.current = { ...progress.current, moment: null, isSkipping: true };
    redraw();
  };
  // No hand outlasts the curtain, and none waits for the bot once it has lifted.
  const ownAt = ({ own }: PlayScene): PlayScene["own"] =>
    !scene.curtained || own?.seat === scene.own?.seat ? own : scene.own;
  if (!moment) return { shown: known === scene ? scene : { ...known, own: ownAt(known) }, moment, skip };
  const before = now.scenes.findLast((other) => other.table.log.length < moment.end) ?? known;
  const after = now.scenes.find((other) => other.table.log.length >= moment.end) ?? known;
  const shown = { ...before, own: ownAt(before), table: tableAt(moment, before.table, after.table) };
  return { shown, moment, skip };
}
