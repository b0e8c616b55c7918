import type { JSX } from "preact";
import { schedule } from "../../dominion/rotisserie/schedule.ts";
import { RULINGS } from "../../dominion/table/rulings.ts";
import { Prose, Ruling } from "../kit/prose.tsx";
import { RulesScreen } from "../setup/rules-screen.tsx";
import { DOMINION_FORMATS, type DominionFormatId } from "./format-choices.ts";

function orderText(players: number): string {
  return schedule(players, 0, false)
    .map(
      ({ seat, kind }, turn, all) =>
        `${kind === all[turn - 1]?.kind ? "" : `${turn > 0 ? "· " : ""}${kind} `}${seat + 1}`,
    )
    .join(" ");
}

function Rotisserie(): JSX.Element {
  return (
    <>
      <h2>Rotisserie</h2>
      <p>
        Every card lies face up. A <b>pick</b> gives you that pile, and a <b>ban</b> removes it for everyone.
        What is left at the end is put away.
      </p>
      {[2, 3, 4].map((players) => (
        <p key={players}>
          <b>{players} players:</b> {orderText(players)}
        </p>
      ))}
      <Ruling>
        The second half mirrors the first, which treats every seat alike. With two or three players, an option
        repeats the first half instead.
      </Ruling>
      <Ruling>
        One row of the published three-player table says “ban” where its totals show picks. We play picks.
      </Ruling>
    </>
  );
}

function Booster(): JSX.Element {
  return (
    <>
      <h2>Booster</h2>
      <p>
        24 cards are dealt unseen into two packs for each player. Everyone takes a card from their first pack
        and passes it on. When those are used up, the second packs are opened.
      </p>
      <p>
        <b>Two players</b> have packs of six, and discard a card with each one they take. <b>Three</b> have
        packs of four, whose last card is discarded. <b>Four</b> have packs of three.
      </p>
      <Ruling>
        First packs pass left, and second packs right. Picks and discards stay secret until the end.
      </Ruling>
      <Ruling>
        On one phone you pick in turn, but packs move only when all have picked, so nobody learns more than at
        a real table.
      </Ruling>
    </>
  );
}

function PileDrafts(): JSX.Element {
  return (
    <>
      <h2>Your piles</h2>
      <p>
        You draft six cards, and get a private pile of <b>six copies</b> of each, Gardens too. The{" "}
        <b>5/2 card</b> can be drafted like any other: it uses up a pick, and makes you open $5, then $2.
      </p>
      <Ruling>The 5/2 card is in when the pool has cards at both $2 and $5, unless you switch it.</Ruling>
      <Ruling>
        A draft needs 24 cards, counting the 5/2 card; a rotisserie for two needs 20. From a larger selection,
        26 are drawn unless you ask for all. Each card is in the pool once.
      </Ruling>
      <Ruling>{RULINGS.emptyPiles}</Ruling>
    </>
  );
}

function Grid(): JSX.Element {
  return (
    <>
      <h2>Grid</h2>
      <p>
        Here you draft single copies: you can buy a card once for each copy you took. There are four packs of
        nine for each player, and no 5/2 card.
      </p>
      <ol>
        <li>Players take turns to lay out a pack, three by three.</li>
        <li>That player takes a row or a column. Then each other player takes one from what is left.</li>
        <li>The rest is discarded. Nothing is refilled, so a fourth player may get nothing.</li>
      </ol>
      <Ruling>
        An empty line cannot be chosen. The packs use the fewest equal copies that are enough, and never more
        than the box holds.
      </Ruling>
      <p>Gardens and its like are never in the packs. They join the shared Supply.</p>
      <Ruling>
        That means every chosen Victory or Treasure pile that is not an Action, at its usual size.
      </Ruling>
      <h2>How a grid game ends</h2>
      <p>
        Only Victory piles count. Once half of the Provinces or of the Colonies are gone, that counts as one
        more empty pile.
      </p>
      <Ruling>
        The game ends when the Provinces or Colonies run out, or at three empty piles counted this way. Curses
        and Treasures do not count. {RULINGS.gridEmptyPiles}
      </Ruling>
    </>
  );
}

export function DominionGuide({ format }: { readonly format: DominionFormatId }): JSX.Element {
  return (
    <Prose>
      <p>
        There is no common Kingdom: you draft the cards that only you may buy. Treasures, Victory cards and
        Curses are shared as usual. Everyone opens with a $4 turn and a $3 turn.
      </p>
      {format === "rotisserie" && <Rotisserie />}
      {format === "booster" && <Booster />}
      {format === "grid" ? <Grid /> : <PileDrafts />}
      <h2>In every draft</h2>
      <Ruling>Starting decks are stacked, with the $4 hand first.</Ruling>
      <Ruling>{RULINGS.ownPiles}</Ruling>
      <Ruling>
        Mixed piles, such as Knights, are left out unless you put them in. The set-up sheet flags them, and
        cards that reach into others’ piles.
      </Ruling>
      <Ruling>{RULINGS.heirlooms}</Ruling>
      <p class="muted">
        Dominion Draft is Matthew Johnson’s variant (matthew.ath.cx/misc/dominiondraft) of Donald X.
        Vaccarino’s Dominion, which Rio Grande Games publishes. None of them has endorsed this app. Card
        summaries are our own; the printed card decides.
      </p>
    </Prose>
  );
}

export function DominionRules(): JSX.Element {
  return <RulesScreen formats={DOMINION_FORMATS} guide={(format) => <DominionGuide format={format} />} />;
}
