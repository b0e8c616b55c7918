import { pileDraftLayout } from "../src/dominion/table/layout.ts";
import { gameOn, pilesNamed } from "../tools/browser/staging.ts";
import { check } from "./access.ts";
import { button, expect, hold, liftCurtain, seat, tapQuickly, test } from "./app.ts";
import { drafting, inHand, pile, playStep, sitDownWhen } from "./play.ts";
import { bot, goTo, person, requestFor, sitDownAt } from "./staged.ts";

const SOLO = [person("Ana"), bot()];
const PAIR = [person("Ana"), person("Ben")];
/** Cards of the four expansions, most of which act on a gain or at the start of a turn. */
const TRIGGERS = [
  "Border Village",
  "Haggler",
  "Farmland",
  "Trader",
  "Berserker",
  "Souk",
  "Watchtower",
  "Hoard",
  "Royal Seal",
  "Bishop",
  "Sea Witch",
  "Sailor",
  "Pirate",
  "Island",
  "Torturer",
  "Nobles",
  "Tiara",
  "Tide Pools",
  "Mill",
  "Inn",
];

test.use({ viewport: { width: 360, height: 640 } });

/** Near the end, when two triggers are due at once. */
const isLateChain = ({ own, table }) => table.progress >= 0.75 && own.view.decision?.verb === "resolve";

/** Reloads while two triggers wait, and finds the same table and the same question. */
async function reloadInChain(page, lift) {
  await lift();
  await expect(page.locator(".asked")).toHaveText("Which of these acts first?");
  const shown = page.locator(".on-offer, .dock, .seat-row, .market");
  const before = await shown.allTextContents();
  await page.reload();
  await lift();
  await expect(shown).toHaveText(before);
}

test("a drafted game with expansions is finished alone, through a reload among triggers", async ({
  page,
}) => {
  await sitDownWhen(page, drafting(SOLO, TRIGGERS), isLateChain);
  await reloadInChain(page, async () => {});
  await check(page, "cards on offer", ".on-offer");
  while (await playStep(page));
  await expect(page.getByRole("heading", { name: /won|share the win/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Ana: 3, .*Bot: 3, / })).toBeVisible();
  await button(page, "Rematch").tap();
  await expect(page.getByRole("heading", { name: "Your turn: round 1" })).toBeVisible();
  await expect(page.locator(".kingdom li")).toHaveCount(6);
});

test("a game for two is conceded from the log, and counts as a loss", async ({ page }) => {
  await sitDownWhen(page, drafting(SOLO, TRIGGERS), ({ own }) => !own.view.decision);
  await button(page, "Log and rules").tap();
  await button(page, "Concede").tap();
  await button(page, "I concede").tap();
  await expect(page.locator(".outcome [role=status]")).toHaveText("Bot wonYou conceded.");
  await page.reload();
  await button(page, "The draft").tap();
  await expect(button(page, /^Played here: Bot won/)).toBeVisible();
});

test("a drafted game with expansions is finished by two people, through a reload among triggers", async ({
  page,
}) => {
  await sitDownWhen(page, drafting(PAIR, TRIGGERS), isLateChain);
  await reloadInChain(page, async () => {
    await expect(page.locator(".curtain")).toBeVisible();
    await expect(page.locator(".hand-of-cards, .on-offer")).toHaveCount(0);
    await liftCurtain(page, { time: 450 });
  });
  while (await playStep(page));
  await expect(page.getByRole("heading", { name: /won|share the win/ })).toBeVisible();
  await button(page, "The draft").tap();
  await expect(button(page, /^Played here/)).toBeVisible();
});

test("an Attack is one tap, passes no phone for a Moat, and says what it did", async ({ page }) => {
  const layout = pileDraftLayout([pilesNamed(["Witch"]), pilesNamed(["Moat"])], 0, false);
  await sitDownWhen(
    page,
    () => gameOn(layout, PAIR),
    ({ own, table }) =>
      own.view.hand.includes("Witch") && table.actions > 0 && table.seats[1].piles[0].left < 6,
  );
  await liftCurtain(page);
  await expect(page.getByRole("region", { name: "Ben" })).toContainText("Moat");
  await page.locator(".hand-of-cards").locator("[data-card=Copper], [data-card=Silver]").first().tap();
  await expect(page.getByRole("dialog")).toContainText("You can still play Witch.");
  await button(page, "Go back").tap();
  await inHand(page, "Witch").press("Enter");
  await expect(page.locator(".lately")).toContainText(/Ben (gained Curse|blocked it with Moat)\./);
  await expect(page.locator(".curtain")).toHaveCount(0);

  await button(page, "End turn").tap();
  if (await page.getByRole("dialog").isVisible()) await button(page, "Yes, go ahead").tap();
  await liftCurtain(page);
  await button(page, "Log and rules").tap();
  await check(page, "Dominion's log", ".log-turn");
  await page.getByRole("radio", { name: "Rules" }).tap();
  await check(page, "Dominion's rules", "dialog");
  await page.getByRole("radio", { name: "Settings" }).tap();
  const askMe = page.getByRole("radiogroup", { name: "Moat" }).getByRole("radio", { name: "Ask me" });
  await askMe.tap();
  await expect(askMe).toBeChecked();
  await check(page, "Dominion's settings", ".standing");
});

test("an ordinary game starts from the set-up, with all ten piles and their text in view", async ({
  page,
}) => {
  await goTo(page, "new/dominion");
  await page.getByRole("radio", { name: "No draft" }).tap();
  await seat(page, ["Ana", null]);
  await button(page, /^Boxes you own/).tap();
  await button(page, "Tick all").tap();
  await button(page, "Close").tap();
  await button(page, /^Choose piles/).tap();
  await page.getByLabel("Search").fill("wharf");
  await page.getByRole("checkbox", { name: /^Wharf/ }).tap();
  await check(page, "choosing piles", "dialog");
  await button(page, /^Done/).tap();
  await button(page, "Start the game").tap();
  await expect(page.locator(".kingdom .card-text")).toHaveCount(10);
  for (const piece of await page.locator(".market .piece").all())
    await expect(piece).toBeInViewport({ ratio: 0.95 });
  await hold(pile(page, "Wharf"));
  await expect(page.getByRole("dialog", { name: "Wharf" })).toContainText("the same again next turn");
  await check(page, "a card", "dialog");

  await goTo(page, "");
  await page
    .getByRole("region", { name: "Dominion Draft" })
    .getByRole("button", { name: "Quick game" })
    .tap();
  // With Colonies, which come by chance, Curse lies after the Kingdom.
  await expect(page.locator(".kingdom .piece:not([data-card=Curse])")).toHaveCount(10);
  await button(page, /empty Trash/).press("Enter");
  await check(page, "the ending", "dialog");
});

test("a finished draft is played here, behind the curtain", async ({ page }) => {
  await sitDownAt(page, requestFor("rotisserie", PAIR));
  await button(page, "Play it here").tap();
  await liftCurtain(page);
  await button(page, "End turn").tap();
  await expect(page.getByText("You still have Treasures to play.")).toBeVisible();
  await button(page, "Go back").tap();
  await tapQuickly(pile(page, "Curse"));
  await expect(page.getByRole("dialog")).toContainText("loses you a point");
  await button(page, "Close").tap();
  await button(page, /^Play Treasures/).tap();
  await expect(inHand(page, "Copper")).toHaveCount(0);
  await pile(page, "Silver").tap();
  await expect(page.getByRole("heading", { name: "Pass the phone to Ben" })).toBeVisible();
  await expect(page.locator(".lately")).toContainText("Ana bought Silver.");
  await expect(page.locator(".hand-of-cards")).toHaveCount(0);
  // A purchase plays the Treasures that it needs.
  await liftCurtain(page);
  await expect(page.locator(".turn-counters")).toContainText(/\$[45] to spend/);
  await tapQuickly(pile(page, "Silver"));
  await expect(page.locator(".lately")).toContainText("Ben bought Silver.");
  await button(page, "Undo").tap();
  await button(page, "We all agree").tap();
  await liftCurtain(page);
  await pile(page, "Estate").press("Enter");
  await expect(page.locator(".lately")).toContainText("Ben bought Estate.");
  await button(page, "Log and rules").tap();
  await expect(page.locator(".log-turn")).toHaveText([
    /^Ben’s turn 1Ben took back a move.Ben played . Coppers, bought Estate/,
    /^Ana’s turn 1Ana played/,
  ]);
  await button(page, "Close").tap();

  await button(page, "Back").tap();
  await button(page, "Resume").tap();
  await expect(page.getByRole("heading", { name: "Pass the phone to Ana" })).toBeVisible();
});
