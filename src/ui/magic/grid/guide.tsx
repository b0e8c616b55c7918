import type { JSX } from "preact";
import { Prose } from "../../kit/prose.tsx";
import { DecksGuide } from "../deck/guide.tsx";

export function GridGuide(): JSX.Element {
  return (
    <Prose>
      <p>
        Two players draft from 18 packs of nine. Each pack is laid out face up, three by three, so the phone
        can lie on the table.
      </p>
      <h2>Each pack</h2>
      <ol>
        <li>One player takes a row or a column.</li>
        <li>The other takes a row or a column of what is left.</li>
        <li>The rest is discarded, and the other player picks first from the next pack.</li>
      </ol>
      <DecksGuide />
    </Prose>
  );
}
