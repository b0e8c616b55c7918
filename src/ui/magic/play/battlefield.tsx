import "./battlefield.css";
import {
  Ban,
  BrickWall,
  ChevronsUp,
  Eye,
  Feather,
  Footprints,
  Ghost,
  Heart,
  type LucideIcon,
  Moon,
  RotateCw,
  Shield,
  ShieldCheck,
  Skull,
  Sword,
  Swords,
  Users,
  Waves,
  Zap,
} from "lucide-preact";
import type { JSX } from "preact";
import { groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import type { Id, PermanentView, PlayTable } from "../../../magic/play/public.ts";
import { copiesBadge } from "../../table/copies.tsx";
import { Kept, useLatest } from "../../table/kept.tsx";
import { magicFace } from "../card-face.tsx";
import { isPlayer, type Link } from "./decision.ts";
import { type Marks, NameOrEmblem, Piece } from "./piece.tsx";

export const KEYWORD_ICONS: Readonly<Record<string, LucideIcon>> = {
  flying: Feather,
  reach: ChevronsUp,
  "first strike": Sword,
  "double strike": Swords,
  deathtouch: Skull,
  trample: Footprints,
  lifelink: Heart,
  vigilance: Eye,
  haste: Zap,
  defender: BrickWall,
  menace: Users,
  fear: Ghost,
  shadow: Ghost,
  islandwalk: Waves,
  hexproof: Shield,
  shroud: Shield,
  indestructible: ShieldCheck,
};

/** The most cards that can be read in two rows on a phone. */
const TWO_ROWS = 12;
const ORDER = ["creature", "planeswalker", "other", "land"];

/** All that is true of a permanent now, beyond what is printed on it. */
export function stateOf(permanent: PermanentView): string[] {
  const { stats, damage, counters, keywords, notes, tapped, isSummoningSick, attacking, blocking, isToken } =
    permanent;
  return [
    stats?.join("/"),
    damage > 0 && `${damage} damage`,
    ...counters.map(([counter, amount]) => count(amount, `${counter} counter`)),
    ...keywords,
    ...notes,
    isToken && "token",
    tapped && "tapped",
    isSummoningSick && "summoning sick",
    attacking !== null && "attacking",
    blocking !== null && "blocking",
  ].filter((part) => typeof part === "string");
}

/** A land with nothing special about it lies in a pile beside its player. */
export function isPiled(land: PermanentView, { battlefield }: PlayTable): boolean {
  return (
    land.kind === "land" &&
    land.counters.length === 0 &&
    !battlefield.some(({ attachedTo }) => attachedTo === land.id)
  );
}

function Figures({
  permanent: { stats, damage, counters, face, kind },
}: {
  readonly permanent: PermanentView;
}): JSX.Element | null {
  if (kind === "planeswalker")
    return <b class="card-badge loyalty">{counters.find(([counter]) => counter === "loyalty")?.[1] ?? 0}</b>;
  if (!stats) return face.stats ? <b class="card-badge">{face.stats}</b> : null;
  const [power = 0, toughness = 0] = face.stats?.split("/").map(Number) ?? [];
  const change = Math.sign(stats[0] + stats[1] - power - toughness);
  return (
    <b class="card-badge figures" data-change={change}>
      {stats.join("/")}
      {damage > 0 && <span class="wound">−{damage}</span>}
    </b>
  );
}

function faceOf(permanent: PermanentView, group: readonly PermanentView[], isWaiting: boolean): JSX.Element {
  const { face, keywords, counters, notes, tapped, exiled } = permanent;
  const icons = [
    tapped && RotateCw,
    isWaiting && Moon,
    notes.some((note) => /^(can't (attack|block)|doesn't|skips)/.test(note)) && Ban,
    ...keywords.map((keyword) => KEYWORD_ICONS[keyword]),
    notes.some((note) => note.startsWith("protection")) && Shield,
  ].filter((icon) => !!icon);
  const badges = {
    start: copiesBadge(group.length),
    end: <Figures permanent={permanent} />,
    top: (
      <>
        <span class="keywords">
          {icons.map((Icon, place) => (
            <Icon key={place} size="1em" strokeWidth={2.5} />
          ))}
        </span>
        {counters.map(
          ([counter, amount]) =>
            counter !== "loyalty" && (
              <b key={counter} class="card-badge counters">
                {/^[+-]1/.test(counter) ? `${counter[0]}${amount}` : `${amount}●`}
              </b>
            ),
        )}
        {exiled.length > 0 && <b class="card-badge counters">holds {exiled.length}</b>}
      </>
    ),
  };
  // A legend goes by its own name, without its title.
  return magicFace(face, "mini", badges, face.name.split(",")[0]);
}

function labelOf(group: readonly PermanentView[]): string {
  const permanent = group[0] as PermanentView;
  const { name } = permanent.face;
  return [group.length > 1 ? `${group.length} × ${name}` : name, ...stateOf(permanent)].join(", ");
}

interface PermanentProps {
  /** One permanent, or like tokens. */
  readonly group: readonly PermanentView[];
  readonly attachments: readonly PermanentView[];
  readonly marks: Marks;
  readonly onTap: (id: Id) => void;
  /** Its face. */
  readonly children: JSX.Element;
}

function Permanent({ group, attachments, marks, onTap, children }: PermanentProps): JSX.Element {
  const { id, face, controller, tapped, attacking } = group[0] as PermanentView;
  const mark = marks?.get(id);
  // An attachment is a small thing to hit, so its host stands in when only the attachment can be chosen.
  const meant = mark ? undefined : attachments.find((other) => marks?.get(other.id)?.look === "open")?.id;
  return (
    <li
      data-tapped={tapped}
      data-attacking={attacking !== null || mark?.tag === "Attack" || mark?.tag === "Exert"}
    >
      <Piece
        class="permanent"
        // Tokens are taken from the end of a group, so that the rest keep their place.
        ids={group.map((other) => other.id).reverse()}
        mark={mark}
        label={labelOf(group)}
        onTap={(first) => onTap(meant ?? first)}
      >
        {children}
      </Piece>
      {attachments.length > 0 && (
        <div class="attachments">
          {attachments.map((other) => (
            <Piece
              key={other.id}
              class={other.controller === controller ? "attachment" : "attachment hostile"}
              letters={other.face.name.length}
              ids={[other.id]}
              mark={marks?.get(other.id)}
              label={`${other.face.name}, on ${face.name}`}
              onTap={onTap}
            >
              <NameOrEmblem face={other.face} />
            </Piece>
          ))}
        </div>
      )}
    </li>
  );
}

interface BattlefieldProps {
  readonly table: PlayTable;
  readonly seat: Seat;
  readonly side: "near" | "far";
  readonly label: string;
  readonly marks: Marks;
  readonly links: readonly Link[];
  readonly onTap: (id: Id) => void;
}

/** One player's permanents, as large as their number allows. Like tokens lie together, and attachments with their host. */
export function Battlefield({
  table,
  seat,
  side,
  label,
  marks,
  links,
  onTap,
}: BattlefieldProps): JSX.Element {
  const { battlefield } = table;
  const attachedTo = ({ id }: PermanentView): PermanentView[] =>
    battlefield.filter((other) => other.attachedTo === id);
  const hasHost = ({ attachedTo: host }: PermanentView): boolean =>
    host !== null &&
    !isPlayer(host) &&
    battlefield.some(({ id, attachedTo: next }) => id === host && next === null);
  const standsAlone = (permanent: PermanentView): boolean =>
    !permanent.isToken ||
    attachedTo(permanent).length > 0 ||
    links.some(({ from, to, kind }) => kind !== "attack" && (from === permanent.id || to === permanent.id));
  const groups = [
    ...groupBy(
      battlefield
        .filter(
          (permanent) => permanent.controller === seat && !hasHost(permanent) && !isPiled(permanent, table),
        )
        .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)),
      (permanent) =>
        standsAlone(permanent)
          ? permanent.id
          : JSON.stringify([
              permanent.face.name,
              stateOf(permanent),
              permanent.attacking,
              marks?.get(permanent.id),
            ]),
    ).values(),
  ];
  const columns = (rows: number): number => Math.max(1, Math.ceil(groups.length / rows));
  const tap = useLatest(onTap);
  return (
    <section class={`battlefield ${side}`} aria-label={label} data-crowded={groups.length > TWO_ROWS}>
      <ul style={{ "--in-one": columns(1), "--in-two": columns(2), "--in-three": columns(3) }}>
        {groups.map((group) => {
          const permanent = group[0] as PermanentView;
          const attachments = attachedTo(permanent);
          const isWaiting = permanent.isSummoningSick && table.active === seat;
          const about = [...group, ...attachments].map((one) => [
            one.id,
            one.face.name,
            one.controller,
            marks?.get(one.id),
          ]);
          const state = `${labelOf(group)} ${isWaiting} ${permanent.exiled.length}`;
          return (
            <Kept
              key={permanent.id}
              about={`${state} ${JSON.stringify(about)}`}
              draw={() => (
                <Permanent group={group} attachments={attachments} marks={marks} onTap={tap}>
                  <Kept about={state} draw={() => faceOf(permanent, group, isWaiting)} />
                </Permanent>
              )}
            />
          );
        })}
      </ul>
    </section>
  );
}
