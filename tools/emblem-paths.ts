import { icons } from "@iconify-json/game-icons";
import { optimize } from "svgo";
import type { Plugin } from "vite";
import dominion from "../src/ui/emblems/dominion.json" with { type: "json" };
import kinds from "../src/ui/emblems/kinds.json" with { type: "json" };
import magic from "../src/ui/emblems/magic.json" with { type: "json" };
import { pack } from "../src/ui/emblems/packing.ts";
import words from "../src/ui/emblems/words.json" with { type: "json" };

const ID = "virtual:emblem-paths";

/** Whole units of a 256-unit square look the same on a card, and weigh far less. */
function pathOf(icon: string): string {
  const body = icons.icons[icon]?.body;
  if (!body) throw new Error(`A table in src/ui/emblems names "${icon}", which game-icons does not have.`);
  const { data } = optimize(`<svg>${body.replaceAll("<path ", '<path transform="scale(.5)" ')}</svg>`, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }],
  });
  return [...data.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join("M0 0");
}

/** A module of the drawings that the emblem tables name, and no others: each icon's name, and its packed path. */
export function emblemPaths(): Plugin {
  return {
    name: "emblem-paths",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id): string | undefined {
      if (id !== `\0${ID}`) return undefined;
      const named = [magic, dominion, words, kinds].flatMap(Object.values).join(" ").split(" ");
      const used = [...new Set(named)];
      const packed = used.map((icon) => pack(pathOf(icon)));
      const lists = {
        icons: used,
        commands: packed.map(([commands]) => commands),
        numbers: packed.map(([, numbers]) => numbers),
      };
      return Object.entries(lists)
        .map(([name, list]) => `export const ${name} = ${JSON.stringify(list)};`)
        .join("\n");
    },
  };
}
