import "./player-row.css";
import { Hand, Layers, Skull, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { groupBy, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Id, PermanentView, PlayerView, PlayTable } from "../../../magic/play/public.ts";
import { Kept, useLatest } from "../../table/kept.tsx";
import { Pips } from "../mana.tsx";
import { isPiled } from "./battlefield.tsx";
import { type Marks, NameOrEmblem, Piece } from "./piece.tsx";

const LOW_LIFE = 5;
/** A pile is as wide as this many letters, however short its name. */
const NARROWEST = 7;
const ZONE_ICONS = [Hand, Layers, Skull, Sparkles].map((Icon, place) => <Icon key={place} size="1em" />);

interface RowProps {
  readonly table: PlayTable;
  readonly seat: Seat;
  readonly side: "near" | "far";
  readonly name: string;
  readonly marks: Marks;
  readonly onTap: (id: Id) => void;
  readonly onZones: () => void;
}

function LandPile({
  lands,
  marks,
  onTap,
}: Pick<RowProps, "marks" | "onTap"> & { readonly lands: readonly PermanentView[] }): JSX.Element {
  const { face } = lands[0] as PermanentView;
  const having = (look: string): PermanentView[] => lands.filter(({ id }) => marks?.get(id)?.look === look);
  const [open, chosen, paying] = [having("open"), having("chosen"), having("paying")];
  const untapped = lands.filter(({ tapped }) => !tapped).length;
  // Of like lands, a tapped one is the one to untap, return or sacrifice.
  const ids = [
    ...new Set([...open.filter(({ tapped }) => tapped), ...open, ...chosen, ...lands].map(({ id }) => id)),
  ];
  const tagged = chosen.length > 0 ? chosen : paying;
  const [marked] = [...chosen, ...open, ...paying];
  const mark = marked && marks?.get(marked.id);
  const produces = face.produces?.length ? face.produces : face.text?.includes("{C}") ? ["C"] : [];
  return (
    <Piece
      class={untapped > 0 ? "land-pile" : "land-pile spent"}
      ids={ids}
      mark={
        mark && {
          look: mark.look,
          tag: tagged.length > 0 ? `${tagged === paying ? "Tap " : "✓"}${tagged.length}` : undefined,
        }
      }
      label={`${face.name}, ${untapped} of ${lands.length} untapped`}
      onTap={onTap}
    >
      <NameOrEmblem face={face} />
      <span>
        <Pips symbols={produces.length > 2 ? ["✱"] : produces} />
        {(lands.length > 1 || produces.length < 2) && <b>{untapped}</b>}
        {untapped < lands.length && lands.length > 1 && <small>/{lands.length}</small>}
      </span>
    </Piece>
  );
}

/** A player's life, lands and other zones. */
export function PlayerRow({ table, seat, side, name, marks, onTap, onZones }: RowProps): JSX.Element {
  const { life, hand, library, graveyard, pool, emblems } = table.players[seat] as PlayerView;
  const lands = table.battlefield.filter((land) => land.controller === seat && isPiled(land, table));
  const piles = [...groupBy(lands, ({ face }) => face.name)];
  const letters = sumOf(piles, ([land]) => Math.max(NARROWEST, land.length) + 1);
  const tap = useLatest(onTap);
  const exiled = table.exile.filter(({ owner }) => owner === seat).length + emblems.length;
  return (
    <div class={`player-row ${side}`} data-active={table.turn > 0 && table.active === seat}>
      <Piece
        class={life <= LOW_LIFE ? "life-total low" : "life-total"}
        ids={[seat]}
        mark={marks?.get(seat)}
        label={`${name}, ${life} life`}
        onTap={onTap}
      >
        <small class="clip">{name}</small>
        <b key={life}>{life}</b>
      </Piece>
      <div class="land-piles" style={{ "--letters": letters }}>
        {pool.length > 0 && <Pips symbols={pool} />}
        {piles.map(([land, group]) => (
          <Kept
            key={land}
            about={JSON.stringify(group.map(({ id, tapped }) => [id, tapped, marks?.get(id)]))}
            draw={() => <LandPile lands={group} marks={marks} onTap={tap} />}
          />
        ))}
      </div>
      <button
        type="button"
        class="zone-counts"
        aria-label={`${name}: ${hand} in hand, ${library} in library, ${graveyard.length} in graveyard, ${exiled} in exile`}
        onClick={onZones}
      >
        {[hand, library, graveyard.length, exiled].map((amount, place) => (
          <span key={place} data-empty={amount === 0}>
            {ZONE_ICONS[place]}
            {amount}
          </span>
        ))}
      </button>
    </div>
  );
}
