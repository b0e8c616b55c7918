import type { JSX } from "preact";
import { RulesScreen } from "../setup/choices.tsx";
import { MAGIC_FORMATS } from "./choices.ts";

export function MagicRules(): JSX.Element {
  return <RulesScreen formats={MAGIC_FORMATS} />;
}
