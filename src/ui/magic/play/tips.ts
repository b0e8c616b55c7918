import type { Tips } from "../../table/use-tip.ts";
import type { Decision, Plan, Situation } from "./decision.ts";

/** What someone who knows Magic cannot guess about this table, each at the moment that it first matters. */
export function tipsFor({ table, view, seat }: Situation, { casting }: Plan, decision: Decision): Tips {
  const { turn, active, waiting, attack, blocks, battlefield, players } = table;
  const isIdle = !casting && !decision.tray && waiting?.for === "priority" && !blocks;
  const isMain = isIdle && active === seat && !waiting.window;
  const isAsked = isIdle && active !== seat && waiting.window !== "end of turn";
  const looks = [...(decision.marks?.values() ?? [])].map(({ look }) => look);
  return {
    opening: turn === 0 && !!decision.tray && view?.question?.kind === "option" && "Tap a card to read it.",
    glow: isMain && !!view && looks.includes("open") && "What glows can be played. Hold any card to read it.",
    mana: looks.includes("paying") && "Mana is paid for you, from the lands that are marked.",
    attack:
      isMain &&
      !!attack?.creatures.some(({ whyNot }) => !whyNot) &&
      "Attack when you like. You get your second main phase afterwards.",
    steps: isMain && !!view && "Steps pass by themselves. The game stops wherever you could act.",
    moon:
      isMain &&
      battlefield.some(
        (card) => card.controller === seat && card.kind === "creature" && card.isSummoningSick,
      ) &&
      "A moon marks a creature that cannot attack yet.",
    asked: isAsked && !view && "Anyone with a card and spare mana is asked, so this gives nothing away.",
    waive: isAsked && "“No more this turn” stops the asking. You still get to block.",
    zones:
      isMain &&
      players.some(({ graveyard }) => graveyard.length > 0) &&
      "Tap the counts beside a player to see their graveyard and exile.",
    tools: isMain && !!view && turn > 4 && "At the top are a hint, undo, and the log with Concede.",
  };
}
