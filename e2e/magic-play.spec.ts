import { Stage, sure } from "../tools/browser/staging.ts";
import { restoreIn } from "../tools/browser/visit.ts";
import { check } from "./access.ts";
import { button, expect, hold, liftCurtain, settled, test } from "./app.ts";
import { watchPage } from "./spy.ts";
import { bot, goTo, person, requestFor } from "./staged.ts";

/** Neither deck can cast its secret, so it stays in a hand or a library. */
const SECRETS = ["Garruk Wildspeaker", "Ob Nixilis Reignited"];
const DECKS = [
  { Mountain: 15, "Runed Servitor": 11, "Lightning Bolt": 10, [SECRETS[0]]: 4 },
  { Plains: 18, "Runed Servitor": 16, [SECRETS[1]]: 6 },
];

/** Ana attacks whenever she can, everyone plays lands and a creature a turn, and nobody blocks. A bot gets spare Bolts. */
function stagedMove({ table, own, curtained }) {
  const [bolt, spare] = own.moves.filter(({ kind, targets }) => kind === "cast" && targets.length > 0);
  if (spare && !curtained && table.players[1].life > 3) return { ...bolt, targets: [[1]] };
  const attackers = table.attack?.creatures.filter(({ whyNot }) => !whyNot).map(({ id }) => [id, 1]) ?? [];
  const creatures = table.battlefield.filter(
    ({ kind, controller }) => kind === "creature" && controller === own.seat,
  );
  return (
    own.moves.find(({ kind }) => kind === "play") ??
    own.moves.find(({ kind, targets }) => kind === "cast" && targets.length === 0 && creatures.length < 2) ??
    (own.seat === 0 && attackers.length > 0 ? { kind: "attack", attackers, exerted: [] } : own.moves.at(-2))
  );
}

/** Deals games until one reaches the position, and opens it. Returns its scene. */
async function sitDownWhen(page, players, isReached) {
  const cards = DECKS.flatMap((deck, seat) =>
    Object.entries(deck).flatMap(([name, copies]) => Array(copies).fill({ seat, name })),
  );
  for (let seed = 0; seed < 60; seed++) {
    const stage = new Stage(seed);
    const { engine } = stage;
    const id = await sure(
      engine.startDraft({ ...requestFor("magic", players), source: { name: "Test", cards } }),
    );
    let scene = await sure(engine.open(id));
    while (scene.draft.toAct !== null && !scene.table.log.some(({ kind }) => kind === "discard")) {
      const { toAct, sequence } = scene.draft;
      if (players[toAct].bot) {
        scene = await sure(engine.playBot(id, sequence));
        continue;
      }
      scene = await sure(engine.reveal(id, toAct));
      if (isReached(scene)) {
        await restoreIn(page, await stage.backup());
        await goTo(page, `draft/${id}`);
        await page.locator(".duel").waitFor();
        return scene;
      }
      scene = await sure(engine.play(id, sequence, stagedMove(scene)));
    }
  }
  throw new Error("No game reached the position");
}

const copiesHeld = ({ own }, name) => own.view.hand.filter(({ face }) => face.name === name).length;
const held = (page, name) => page.locator(".own-hand").getByRole("button", { name });
const isAnasMain = ({ table }) => table.active === 0 && table.attack !== null && table.step === "first main";

/** Taps something that makes a move, and waits until the move is saved. */
async function move(page, target) {
  const table = page.locator("[data-sequence]");
  const before = await table.getAttribute("data-sequence");
  await settled(page);
  await target.tap();
  await expect(table).not.toHaveAttribute("data-sequence", before);
}

async function bolt(page, victim) {
  await held(page, "Lightning Bolt").tap();
  await button(page, new RegExp(`^${victim}, \\d+ life`)).tap();
  await move(page, button(page, /^Cast/));
}

async function expectSound(page) {
  await check(page, "the table", ".duel");
  expect(
    await page.locator(".duel").evaluate((board) => board.scrollHeight - board.clientHeight),
  ).toBeLessThan(2);
}

test.use({ viewport: { width: 360, height: 640 } });

test("a game against a bot is won by touch, through a reload with its spell on the stack", async ({
  page,
}) => {
  const heard = await watchPage(page);
  const { table } = await sitDownWhen(page, [person("Ana"), bot("greedy")], (scene) => {
    const { players, waiting, stack } = scene.table;
    const bolts = Math.min(
      copiesHeld(scene, "Lightning Bolt"),
      scene.table.battlefield.filter(({ face }) => face.name === "Mountain").length,
    );
    return (
      waiting.window === "response" &&
      scene.table.active === 1 &&
      !stack[0].isAbility &&
      players[1].life <= 3 * bolts &&
      players[0].life > 8
    );
  });
  const seen = [await heard()];
  await page.reload();
  await expect(button(page, "Runed Servitor, on the stack")).toBeVisible();
  await expect(page.getByText("Bot cast Runed Servitor.")).toBeVisible();
  await expectSound(page);

  await hold(button(page, "Runed Servitor, on the stack"), {
    during: () => page.getByRole("dialog", { name: "Runed Servitor" }).waitFor(),
  });
  await check(page, "a card", "dialog");
  await button(page, "Close").tap();
  await move(page, button(page, "No more this turn"));
  const [noBlocks, endTurn] = [button(page, /^No blocks/), button(page, "End turn")];
  await noBlocks.or(endTurn).waitFor();
  if (await noBlocks.isVisible()) await move(page, noBlocks);

  await endTurn.waitFor();
  await button(page, "Hint").tap();
  await expect(page.locator(".hint-box")).toContainText(/^(Cast|Play|Attack) .+\. [A-Z].+\./);
  await button(page, "Hint").tap();
  await held(page, "Lightning Bolt").press("Enter");
  await button(page, /^You, \d+ life/).press("Enter");
  await expect(page.locator(".arrows path")).toHaveAttribute("d", /^M/);
  await button(page, /^Cast/).tap();
  await expect(page.getByText("This is aimed at you.")).toBeVisible();
  await check(page, "a warning", "dialog");
  await button(page, "Go back").tap();
  await button(page, "Cancel").tap();
  await button(page, /^Bot: \d+ in hand/).tap();
  await check(page, "a player's zones", "dialog");
  await button(page, "Close").tap();
  await button(page, "Log and rules").tap();
  await page.getByRole("radio", { name: "Rules" }).tap();
  await check(page, "Magic's rules", "dialog");
  await button(page, "Concede").tap();
  await check(page, "conceding", "dialog[aria-label^=Concede]");
  await button(page, "Play on").tap();

  for (let { life } = table.players[1]; life > 0; life -= 3) await bolt(page, "Bot");
  await expect(page.getByRole("heading", { name: "You won" })).toBeVisible();
  await expect(page.locator(".swings")).toContainText(/Turn \d+ went your way\d+% → \d+%You (cast|attacked)/);
  await check(page, "game over", ".swings");
  seen.push(await heard());
  expect(seen.join()).toContain("Lightning Bolt");
  expect(seen.join()).not.toContain(SECRETS[1]);
});

test("two people finish a game with the phone between them, and only a hand is behind the curtain", async ({
  page,
}) => {
  const heard = await watchPage(page);
  await sitDownWhen(page, [person("Ana"), person("Ben")], (scene) => {
    const { players, battlefield, attack } = scene.table;
    const canBlock = battlefield.some(({ kind, controller }) => kind === "creature" && controller === 1);
    const bensLands = battlefield.filter(({ face, tapped }) => face.name === "Plains" && !tapped);
    return (
      isAnasMain(scene) &&
      canBlock &&
      bensLands.length > 0 &&
      players[1].hand > 0 &&
      players[1].life === 4 &&
      attack.creatures.filter(({ whyNot }) => !whyNot).length === 2 &&
      copiesHeld(scene, "Lightning Bolt") > 0 &&
      copiesHeld(scene, SECRETS[0]) > 0
    );
  });
  expect(await heard()).not.toMatch(new RegExp([...SECRETS, "Lightning Bolt"].join("|")));
  await liftCurtain(page);
  await expect(held(page, SECRETS[0])).toBeVisible();
  await bolt(page, "Ben");
  await expect(page.locator(".own-hand")).toHaveCount(0);
  expect(await heard()).not.toContain(SECRETS[1]);

  // From here on nobody lifts the curtain.
  await page.reload();
  await expect(button(page, "Lightning Bolt, on the stack")).toBeVisible();
  await expectSound(page);
  await move(page, button(page, "No response"));
  await expect(button(page, "Ben, 1 life")).toBeVisible();
  await button(page, "All attack").tap();
  await move(page, button(page, /^Attack with 2/));
  await page.getByRole("region", { name: "Ben’s battlefield" }).getByRole("button").first().tap();
  await page
    .getByRole("region", { name: "Ana’s battlefield" })
    .getByRole("button", { name: "attacking" })
    .first()
    .tap();
  await expect(page.locator(".arrows [data-kind=block]")).toHaveAttribute("d", /^M/);
  await button(page, /^Block with 1/).tap();
  await expect(page.getByText("2 damage would get through, and that is lethal.")).toBeVisible();
  await move(page, button(page, "Yes, go ahead"));
  const [onward, verdict] = [
    button(page, /^(Continue|No response)$/),
    page.getByRole("heading", { name: "Ana won" }),
  ];
  for (await onward.or(verdict).waitFor(); !(await verdict.isVisible()); await onward.or(verdict).waitFor())
    await move(page, onward);
  expect(await heard()).not.toMatch(new RegExp(SECRETS.join("|")));

  await button(page, "Log and rules").tap();
  await expect(page.getByText("Ana cast Lightning Bolt, targeting Ben.")).toBeVisible();
  await check(page, "the log", ".log-turn");
});

test("a plain turn with one attacker takes six taps between two people, the curtain among them", async ({
  page,
}) => {
  const { table } = await sitDownWhen(page, [person("Ana"), person("Ben")], (scene) => {
    const { battlefield, attack, players } = scene.table;
    const bens = battlefield.filter(({ controller }) => controller === 1);
    return (
      isAnasMain(scene) &&
      players[0].landsPlayed === 0 &&
      attack.creatures.filter(({ whyNot }) => !whyNot).length === 1 &&
      bens.every(({ kind, tapped }) => kind === "creature" || tapped) &&
      copiesHeld(scene, "Mountain") > 0 &&
      copiesHeld(scene, "Runed Servitor") === 1
    );
  });
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => taps++, true);
  });
  await liftCurtain(page);
  await move(page, held(page, "Mountain"));
  await held(page, "Runed Servitor").tap();
  await move(page, button(page, /^Cast/));
  await move(page, button(page, /^Attack with 1/));
  await move(page, button(page, /^No blocks/));
  await move(page, button(page, "End turn"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ben’s turn: main phase");
  await expect(button(page, `Ben, ${table.players[1].life - 2} life`)).toBeVisible();
  const bensTaps = 1;
  expect((await page.evaluate("taps")) - bensTaps).toBe(6);
});

test("one hold ends the other's turn and shows the hand, unless its owner asks to respond", async ({
  page,
}) => {
  const { table } = await sitDownWhen(
    page,
    [person("Ana"), person("Ben")],
    (scene) => scene.table.waiting.window === "end of turn" && scene.table.active === 0,
  );
  const title = page.getByRole("heading", { level: 1 });
  await button(page, /^Respond first/).tap();
  await liftCurtain(page);
  await expect(button(page, "No response")).toBeVisible();
  await expect(title).toHaveText("Ana’s turn: end step");

  await page.reload();
  await button(page, "Hold to start, Ben").waitFor();
  await liftCurtain(page);
  await expect(title).toHaveText("Ben’s turn: main phase");
  await expect(page.locator(".own-hand")).toBeVisible();
  await expect(button(page, new RegExp(`^Ben: ${table.players[1].hand + 1} in hand`))).toBeVisible();
});
