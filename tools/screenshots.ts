import { type Browser, chromium, type Page } from "@playwright/test";
import type { DominionPlay } from "../src/dominion/play/public.ts";
import { pileDraftLayout } from "../src/dominion/table/layout.ts";
import { at } from "../src/engine/arrays.ts";
import type { MagicPlay } from "../src/magic/play/public.ts";
import type { Winston } from "../src/magic/winston/public.ts";
import type { Scene } from "../src/protocol/draft.ts";
import { launchOptions } from "./browser/find.ts";
import {
  after,
  bot,
  eager,
  gameOn,
  type Policy,
  person,
  pilesNamed,
  requestFor,
  Stage,
  sure,
} from "./browser/staging.ts";
import { hold } from "./browser/touch.ts";
import { goTo, installIn, restoreIn } from "./browser/visit.ts";
import { runCommand } from "./command.ts";

const PHONE = { width: 390, height: 780 };
const PAIR = [person("Ana"), person("Ben")];

function facesFourCards(scene: Scene): boolean {
  return scene.draft.sequence > 20 && (scene as Scene<Winston>).own?.view.faceUp.length === 4;
}

function canBuy(scene: Scene): boolean {
  const { own, table } = scene as Scene<DominionPlay>;
  return table.log.length > 14 && table.actions > 1 && !!own?.view.purchases.some(({ cost }) => cost >= 4);
}

/** In Magic: plays a land and casts what needs no target, and never attacks. */
const patient: Policy = (scene) => {
  const moves = (scene as Scene<MagicPlay>).own?.moves.filter(({ kind }) => kind !== "concede") ?? [];
  return (
    moves.find(({ kind }) => kind === "play") ??
    moves.find((move) => move.kind === "cast" && move.targets.length === 0) ??
    moves.find(({ kind }) => kind === "pass") ??
    at(moves, 0)
  );
};

function hasFullTable(scene: Scene): boolean {
  const { own, table } = scene as Scene<MagicPlay>;
  const creatures = (seat: number): number =>
    table.battlefield.filter(({ kind, controller }) => kind === "creature" && controller === seat).length;
  return !!table.attack && creatures(0) >= 3 && creatures(1) >= 3 && (own?.view.hand.length ?? 0) >= 3;
}

/** Plays quick games until one has creatures on both sides. */
async function stageMagicGame(stage: Stage): Promise<string> {
  for (;;) {
    const id = await sure(stage.engine.startQuickGame());
    if ((await stage.playOn(id, hasFullTable, patient)).draft.toAct !== null) return id;
  }
}

async function tap(page: Page, name: RegExp): Promise<void> {
  await page.getByRole("button", { name }).first().tap();
}

async function lift(page: Page): Promise<void> {
  await hold(page.locator(".hold"));
}

/** Lays pictures side by side, each with a phone's round corners. */
async function saveStrip(browser: Browser, path: string, pictures: readonly Buffer[]): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: pictures.length * (PHONE.width + 20), height: PHONE.height + 20 },
  });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`);
  const style = "body{display:flex;margin:0}img{margin:10px;border-radius:26px;outline:1px solid #8886}";
  await page.setContent(`<style>${style}</style>${images.join("")}`);
  await page.screenshot({ path, omitBackground: true });
}

await runCommand("Takes the README's pictures of the built app.", async () => {
  const stage = new Stage(4);
  const winston = await stage.draft(requestFor("winston", PAIR), facesFourCards);
  const built = await stage.draft(requestFor("winston", [person("Ana"), bot()]));
  const rotisserie = await stage.draft(requestFor("rotisserie", [person("Ana"), bot()]), after(14));
  const grid = await stage.draft(requestFor("grid", PAIR), after(6));
  const sheet = await stage.draft(requestFor("booster", PAIR));
  const hands = [
    ["Fishing Village", "Wharf", "Sea Witch", "Island", "Nobles", "Bank"],
    ["Moat", "Bishop", "Caravan", "Monument", "Torturer", "Margrave"],
  ].map(pilesNamed);
  const game = await stage.draft(
    gameOn(pileDraftLayout(hands, 0, false), [person("Ana"), bot()]),
    canBuy,
    eager,
  );
  const duel = await stageMagicGame(stage);

  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });
  const shoot = async (
    colorScheme: "light" | "dark",
    path: string | null,
    prepare?: () => Promise<void>,
  ): Promise<Buffer> => {
    await page.emulateMedia({ colorScheme });
    if (path !== null) await goTo(page, `draft/${path}`);
    await page.waitForTimeout(1500);
    await prepare?.();
    await page.waitForTimeout(500);
    return page.screenshot();
  };
  await installIn(page);
  const home = await shoot("dark", null);
  await restoreIn(page, await stage.backup());
  await saveStrip(browser, "docs/pictures/magic.png", [
    home,
    await shoot("light", winston, () => lift(page)),
    await shoot("dark", `${built}/deck/0`, () => tap(page, /^Suggest/).then(() => tap(page, /Our pick/))),
    await shoot("light", duel),
  ]);
  await saveStrip(browser, "docs/pictures/dominion.png", [
    await shoot("light", rotisserie, () => page.locator(".near-side [aria-pressed]").nth(6).tap()),
    await shoot("dark", grid, () => tap(page, /^middle row/)),
    await shoot("light", sheet),
    await shoot("dark", game),
  ]);
  await browser.close();
});
