import { h, type JSX } from "preact";
import { RulesScreen } from "../setup/rules-screen.tsx";
import { MAGIC_DRAFTS } from "./drafts.ts";

export function MagicRules(): JSX.Element {
  return <RulesScreen formats={MAGIC_DRAFTS} guide={(format) => h(MAGIC_DRAFTS[format].Guide, {})} />;
}
