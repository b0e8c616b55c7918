import type { Introduction } from "../protocol/api.ts";

/** Hands over the line to the other worker. It bypasses the page, which must not see a bot's cards. */
export function onIntroduction(meet: (line: MessagePort) => void): void {
  self.addEventListener("message", (event) => meet((event as MessageEvent<Introduction>).data.line), {
    once: true,
  });
}
