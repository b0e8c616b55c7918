import type { JSX } from "preact";
import { RulesScreen } from "../setup/choices.tsx";
import { DOMINION_FORMATS } from "./choices.ts";

export function DominionRules(): JSX.Element {
  return <RulesScreen formats={DOMINION_FORMATS} />;
}
