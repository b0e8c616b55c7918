import { h, type JSX } from "preact";
import { RulesScreen } from "../setup/rules-screen.tsx";
import { MAGIC_FORMATS } from "./format-choices.ts";

export function MagicRules(): JSX.Element {
  return <RulesScreen formats={MAGIC_FORMATS} guide={(format) => h(MAGIC_FORMATS[format].Guide, {})} />;
}
