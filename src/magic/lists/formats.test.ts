import { describe, expect, it } from "vitest";
import { readList } from "./read.ts";

const counts = (entries) => entries.map(({ card, count }) => `${count} ${card.name}`);
const read = (...lines) => readList(lines.join("\n")).value;
const cards = (list) => list.main.map((entry) => entry.card);
const ID = "0a1b2c3d-0000-4000-8000-00000000abcd";

describe("one deck, as each tool writes it", () => {
  it.each(
    Object.entries({
      Arena:
        "About\nName Izzet\n\nDeck\n4 Shock (M21) 159\n1 Fire // Ice (MH2) 290\n\nSideboard\n2 Opt (DAR) 60",
      "Arena, with a companion": "Companion\n2 Opt\n\nDeck\n4 Shock\n1 Fire // Ice\n\nSideboard\n2 Opt",
      Moxfield: "4 Shock (PLST) M21-159 *F* #Burn\n1 Fire / Ice (MH2) 290★\n\nSIDEBOARD:\n2 Opt",
      Archidekt:
        "4x Shock (m21) 159 *F* [Burn,Cheap] ^Have,#37d67a^\n1x Fire // Ice (mh2) 290 [Commander{top}]\n2x Opt (dom) 60 [Sideboard]",
      Deckstats:
        "//Main\n4 [M21#159] Shock # cheap\n//Split cards\n1 Fire // Ice #!Commander\n\n//Sideboard\n2 [DOM] Opt",
      Forge:
        "[metadata]\nName=Izzet, again\n[main]\n4 Shock+|M21|1\n; note\n1 Fire // Ice|MH2\n[Sideboard]\n2 Opt",
      XMage:
        "NAME:Izzet\n4 [M21:159] Shock\n1 [MH2:290] Fire // Ice\nSB: 2 [DOM:60] Opt\nLAYOUT MAIN:(1,1)(NONE,false,50)|([M21:159])",
      "MTGO's .dek": `<Deck><Cards Quantity="4" Sideboard="false" Name="Shock"/><Cards Name="Fire/Ice" Quantity="1"/><Cards Quantity="2" Sideboard="true" Name="Opt"/></Deck>`,
      Cockatrice: `<cockatrice_deck><bannerCard>Opt</bannerCard><!-- <card name="Duress"/> --><zone name="main"><card number='4' name='Sh&#111;ck'/><card name="Fire // Ice"/></zone><zone name="side"><card number="2" name="Opt"/></zone></cockatrice_deck>`,
      TappedOut: "Board,Qty,Name,Printing\nmain,4,Shock,M21\nmain,1,Fire / Ice,\nside,2,Opt,",
      Deckbox:
        "Count,Tradelist Count,Name,Edition,Section\n4,0,Shock,Core Set 2021,main\n1,0,Fire // Ice,Apocalypse,main\n2,1,Opt,Dominaria,sideboard",
      "Deckstats' CSV": "amount,card_name,is_sideboard\n4,Shock,0\n1,Fire // Ice,0\n2,Opt,1",
      "a Markdown table":
        "| Card | Copies | Board |\n|---|---|---|\n| Shock | 4x | Main |\n| Fire // Ice | 1.0 | Main |\n| Opt | x2 | Side |",
      "a hand": "== Red ==\n- Shock x4\n\n**Gold**\nFire/Ice\n\n2 SIDEBOARD\nInstants (2)\nOpt\nopt",
    }),
  )("%s", (_, text) => {
    const { main, side, warnings } = read(text);
    expect([counts(main), counts(side), warnings]).toEqual([["4 Shock", "1 Fire // Ice"], ["2 Opt"], []]);
  });
});

describe("a line of text", () => {
  it.each([
    ...[
      "3 Opt",
      "3x Opt",
      "3 X Opt",
      "3xOpt",
      "x3 Opt",
      "3× Opt",
      "(3) Opt",
      "3\tOpt",
      "3,Opt",
      "3 - Opt",
      "３ Opt",
    ],
    ...[
      "Opt x3",
      "Opt 3x",
      "Opt (3)",
      "Opt, 3",
      "Opt: 3",
      '"Opt";3',
      "Opt (DOM) 60 x3",
      "• 3 [[Opt]]",
      "3 Opt,,",
    ],
  ])("%s is three copies", (line) => expect(counts(read(line).main)).toEqual(["3 Opt"]));

  it.each([
    ...[
      "1996 World Champion",
      "+2 Mace",
      "Borrowing 100,000 Arrows",
      "Pain 101",
      "Spider-Man 2099",
      "X",
      "_____",
    ],
    ...[
      "Hazmat Suit (Used)",
      "B.F.M. (Big Furry Monster)",
      '"Ach! Hans, Run!"',
      'Kongming, "Sleeping Dragon"',
    ],
    ...[
      "SP//dr, Piloted by Peni",
      "Summon: Choco/Mog",
      "Circle of Protection: Red",
      "Sideswipe",
      "Doubling Cube",
    ],
  ])("%s is a real card's name", (name) => {
    expect(counts(read(name, `2 ${name} (UNH) 7`).main)).toEqual([`1 ${name}`, `2 ${name}`]);
  });

  it("has a bare number as its count only where the other lines do", () => {
    expect(counts(read("Opt 3", "Pain 101 2").main)).toEqual(["3 Opt", "2 Pain 101"]);
    expect(counts(read("1. Opt", "2. Pain 101").main)).toEqual(["1 Opt", "1 Pain 101"]);
  });

  it("joins a front half to its card, but not a back half", () => {
    const list = read("Fire", "fire / ice", "Stensian Sanguinist / Exsanguinate", "Exsanguinate");
    expect(counts(list.main)).toEqual([
      "2 fire // ice",
      "1 Stensian Sanguinist // Exsanguinate",
      "1 Exsanguinate",
    ]);
  });

  it("keeps a card apart from a split card that starts with its name", () => {
    const list = read("Bind // Liberate", "Bind", "bind", "Smelt", "Smelt // Herd // Saw");
    expect(counts(list.main)).toEqual(["1 Bind // Liberate", "2 Bind", "1 Smelt", "1 Smelt // Herd // Saw"]);
  });
});

describe("the shape of a text list", () => {
  it("starts a sideboard at a deck's one blank line, and not in a cube", () => {
    expect(read("40 Island", "", "2 Opt")).toMatchObject({ side: [{ count: 2 }], warnings: [] });
    for (const text of ["360 Island\n\n2 Opt", "Island\n\nOpt", "40 Island\n\n2 Opt\n\n1 Shock"]) {
      expect(read(text).side).toEqual([]);
    }
  });

  it("says which lines it took for titles", () => {
    const list = read("Ana's cube", "Author: Ana", "Opt", "", "Fast mana", "-----", "Sol Ring");
    expect(counts(list.main)).toEqual(["1 Opt", "1 Sol Ring"]);
    expect(list.warnings).toEqual([
      expect.stringMatching(/^Line 1 .*title/),
      expect.stringMatching(/^Line 5 .*title/),
    ]);
    expect(list.headings).toEqual(["Author: Ana"]);
  });

  it("keeps a CubeCobra owner's own board out of the cube", () => {
    const list = read("# mainboard", "Opt", "", "# basics", "Island");
    expect([counts(list.side), list.warnings]).toEqual([["1 Island"], [expect.stringContaining("basics")]]);
  });
});

describe("a table", () => {
  it("keeps each printing, rating and safe picture", () => {
    const list = read(
      "Name;Set code;Collector number;Scryfall ID;Rating;Elo;CMC;Image URL",
      `Opt;DOM;60;${ID};3,5;1,310.5;0,5;https://example.org/opt.png`,
      "Opt;XLN;65;;B;;½;http://example.org/opt.png",
    );
    expect(cards(list)).toMatchObject([
      {
        set: "dom",
        scryfallId: ID,
        listRating: 3.5,
        elo: 1310.5,
        manaValue: 0.5,
        picture: "https://example.org/opt.png",
      },
      { set: "xln", collectorNumber: "65", listRating: 8, manaValue: 0.5, picture: undefined },
    ]);
    expect(list.warnings).toEqual([expect.stringMatching(/^Line 3 \(Opt\).*HTTPS/)]);
  });

  it("survives stray quotes, tall notes and unquoted commas", () => {
    const list = read(
      "name,Notes,CMC",
      '"Kongming, "Sleeping Dragon"","a "fine" card",4',
      '"Opt","two\nlines, ""quoted""",1',
      '"Shock","never closed,1',
      '"Duress","",1',
      "Isamaru, Hound of Konda,,1",
    );
    expect(cards(list).map((card) => `${card.name}: ${card.manaValue}`)).toEqual([
      'Kongming, "Sleeping Dragon": 4',
      "Opt: 1",
      "Shock: 1",
      "Duress: 1",
      "Isamaru, Hound of Konda: 1",
    ]);
  });

  it("reads colours as words, and a land's mana from its types", () => {
    const list = read(
      "Name,Type,Colour",
      "Opt,Instant,Blue",
      "Tundra,Land - Plains Island,",
      "Terminate,Instant,Gold",
    );
    expect(cards(list)).toMatchObject([
      { colours: ["U"] },
      { colours: [], produces: ["W", "U"] },
      { colours: undefined },
    ]);
  });

  it("says what it assumed without a header", () => {
    const list = read("Opt,MONO_BLUE,INSTANT,1", "Terminate,RAKDOS,INSTANT,2");
    expect(list.main[1]).toMatchObject({
      count: 1,
      card: { manaValue: 2, type: "Instant", colours: ["B", "R"] },
    });
    expect(list.warnings).toEqual([expect.stringContaining("column 4 as the mana value")]);
    expect(counts(read("4,Opt,DOM", "2,Shock,M21").main)).toEqual(["4 Opt", "2 Shock"]);
  });
});

describe("a Draftmancer file", () => {
  const design = {
    name: "Moth Queen",
    mana_cost: "{2}{W}",
    type: "Creature",
    subtypes: ["Insect"],
    power: 2,
    toughness: "3",
  };
  const file = (json) =>
    read(
      "[Settings]",
      '{ "name": "Moths" }',
      "[CustomCards]",
      json,
      "[Rare(1)]",
      "2 Moth Queen",
      "[Common(9)]",
      "Opt",
    );

  it("adds up its sheets, with its own cards' details", () => {
    expect(file(JSON.stringify([design], null, 2)).main).toMatchObject([
      {
        count: 2,
        card: { custom: true, manaValue: 3, colours: ["W"], type: "Creature — Insect", stats: "2/3" },
      },
      { count: 1, card: { name: "Opt" } },
    ]);
  });

  it("allows comments and trailing commas, but not inside a text", () => {
    const text = "Choose one, ] // #1";
    const json = `[ // ours\n# first\n{ "name": "Moth Queen"\n,\n"oracle_text": "${text}", /* [ */ },\n]`;
    expect(file(json)).toMatchObject({ main: [{ card: { text } }, {}], warnings: [] });
  });

  it("gives a second printing the facts of the first, and a picture of its own", () => {
    const image = "https://example.org/moth.png";
    const entries = [
      { ...design, set: "mth", collector_number: 7 },
      { name: design.name, collector_number: 8, image },
    ];
    const list = read(
      "[CustomCards]",
      JSON.stringify(entries),
      "[All]",
      "Moth Queen (MTH) 8",
      "Moth Queen (MTH) 7",
      "Moth Queen",
    );
    expect(cards(list)).toMatchObject(
      [image, undefined, undefined].map((picture) => ({ picture, custom: true, manaValue: 3 })),
    );
  });

  it.each(['[Lands {"weights": [2, 1]}]', '[Lands {\n"weights": [2, 1]\n}]', "[2 drops]", ""])(
    "reads the cards after its settings, under %j",
    (sheet) => {
      const list = read("[Settings]", "{", '"name": "Moths {"', "}", sheet, "Opt");
      expect([counts(list.main), list.warnings]).toEqual([["1 Opt"], []]);
    },
  );

  it("warns of settings that never end", () => {
    expect(read("[Settings]", "{", "Daze", "[All]", "Opt").warnings).toEqual([
      expect.stringContaining("never closed"),
    ]);
  });

  it("keeps its names when the details are broken", () => {
    const { main, warnings } = file('[{ "name": ');
    expect([counts(main), warnings]).toEqual([["2 Moth Queen", "1 Opt"], [expect.stringContaining("JSON")]]);
  });
});

it("warns of an XML deck that was cut short", () => {
  expect(read('<Deck><Cards Quantity="1" Name="Opt"/>').warnings).toEqual([
    expect.stringContaining("ends early"),
  ]);
});
