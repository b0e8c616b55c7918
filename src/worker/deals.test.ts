import { deflateSync, inflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";
import { kingdom } from "../dominion/cards/kingdom.ts";
import { DRAFTS } from "../formats.ts";
import { starterCube } from "../magic/starter/starter.ts";

const SOLO = [person("Ana"), bot("strong")];

/** The names of the cards that a save was dealt from, and the luck that it was dealt with. */
async function dealOf({ engine }, id) {
  const { drafts, draftCards } = JSON.parse(await (await sure(engine.backUp(id))).text());
  const [{ deal, summary }] = drafts;
  const cards = draftCards[0].cards.map(({ name, seat }) => [name, seat]);
  return {
    chance: deal.chance,
    options: deal.setup.options,
    cards,
    bots: summary.players.map(({ bot }) => bot),
  };
}

describe("the daily deal", () => {
  const start = (stage, game, date, level = "casual") =>
    sure(stage.engine.startDaily(game, date, level, kingdom));

  it.each(["magic", "dominion"])("of %s is the same on every device, and new each day", async (game) => {
    const [ours, theirs] = [new Stage(1), new Stage(2)];
    await sure(theirs.engine.savePreference(game, { players: [person("Ben"), bot(), bot()], firstSeat: 1 }));
    const today = await dealOf(ours, await start(ours, game, "2027-01-05"));
    expect(await dealOf(theirs, await start(theirs, game, "2027-01-05"))).toEqual(today);
    expect((await dealOf(ours, await start(ours, game, "2027-01-06"))).chance).not.toEqual(today.chance);
    expect((await sure(theirs.engine.listDrafts()))[0].players).toEqual([person("Ben"), bot()]);
  });

  it("of a date stays as released, whatever the generator's library does", async () => {
    const stage = new Stage(1);
    const { chance } = await dealOf(stage, await start(stage, "magic", "2027-01-05"));
    expect(chance.slice(0, 6)).toMatchInlineSnapshot(`
      [
        342,
        157,
        158,
        164,
        172,
        40,
      ]
    `);
  });

  it("is dealt once a day, even to two tabs at once, and afresh once deleted", async () => {
    const stage = new Stage(1);
    const [first, second] = await Promise.all(
      ["casual", "expert"].map((level) => start(stage, "magic", "2027-01-05", level)),
    );
    expect(second).toBe(first);
    expect(await start(stage, "dominion", "2027-01-05")).not.toBe(first);
    await sure(stage.engine.deleteDraft(first));
    expect(await start(stage, "magic", "2027-01-05")).not.toBe(first);
    expect((await stage.engine.startDaily("magic", "today", "casual", kingdom)).error.message).toBe(
      "today is not a date.",
    );
  });
});

describe("a link", () => {
  async function linkFor(request) {
    const stage = new Stage(1);
    const id = await stage.draft(request, after(0));
    return { stage, id, link: await sure(stage.engine.writeLink(id, kingdom)) };
  }
  const refusal = async (link, piles = kingdom) =>
    (await new Stage(2).engine.readLink(link, piles)).error?.message;

  function altered(link, change) {
    const content = JSON.parse(inflateSync(Buffer.from(link.slice(2), "base64url")));
    return `1/${deflateSync(JSON.stringify({ ...content, ...change(content) })).toString("base64url")}`;
  }

  it.each([...DRAFTS.map(({ id }) => id), "magic"])("deals %s again on another device", async (format) => {
    const { stage, id, link } = await linkFor(
      requestFor(format, [bot(), person("Ana")], { firstSeat: null }),
    );
    expect(link).toMatch(/^1\/[\w-]{50,800}$/);
    const friend = new Stage(2);
    await sure(friend.engine.readLink(link, kingdom));
    expect(await sure(friend.engine.listDrafts())).toEqual([]);
    const copy = await sure(friend.engine.startFromLink(`${link}).`, kingdom));
    expect(await dealOf(friend, copy)).toEqual(await dealOf(stage, id));
    expect(inflateSync(Buffer.from(link.slice(2), "base64url")).toString()).not.toContain("Ana");
  });

  it.each(DRAFTS.map(({ id }) => id))(
    "holds all the luck of %s, which draws none after the deal",
    async (format) => {
      const stage = new Stage(1);
      await stage.draft(requestFor(format, [person("Ana"), person("Ben")], { cardsPerPlayer: 10, packs: 3 }));
      const [{ log }] = JSON.parse(await stage.backup()).drafts;
      expect(log.length).toBeGreaterThan(4);
      expect(log.flatMap(({ chance }) => chance)).toEqual([]);
    },
  );

  it("is not written for two people, or for cards that are not built in", async () => {
    const own = [{ ...starterCube[0], custom: true }, ...starterCube.slice(1)];
    expect((await linkFor(requestFor("winston", [person("Ana"), person("Ben")]))).link).toBeNull();
    expect((await linkFor(requestFor("winston", SOLO, {}, own))).link).toBeNull();
  });

  it("says that it is damaged, wherever it is cut or changed", async () => {
    const { link } = await linkFor(requestFor("rotisserie", SOLO));
    const spoilt = ["", "1/", "x", `0${link.slice(1)}`, `1/${"A".repeat(9000)}`];
    for (let place = 6; place < link.length - 2; place += 11)
      spoilt.push(
        link.slice(0, place),
        link.slice(0, place) + (link[place] === "A" ? "z" : "A") + link.slice(place + 1),
      );
    spoilt.push(
      altered(link, () => ({ bots: [null, null] })),
      altered(link, () => ({ steps: "all" })),
    );
    const { link: winston } = await linkFor(requestFor("winston", SOLO));
    spoilt.push(altered(winston, ({ chance }) => ({ chance: chance.with(0, 9999) })));
    for (const text of spoilt) expect(await refusal(text), text).toMatch(/^This link is damaged/);
  });

  it("says that it is from another version", async () => {
    const { link } = await linkFor(requestFor("rotisserie", SOLO));
    expect(await refusal(`2${link.slice(1)}`)).toMatch(/^A newer Pocket Draft/);
    expect(await refusal(link, kingdom.slice(9))).toMatch(/^Another version/);
    for (const change of [{ format: "sealed" }, { rules: 99 }, { bots: [null, "master"] }, { options: {} }])
      expect(await refusal(altered(link, () => change))).toMatch(/^Another version/);
  });
});
