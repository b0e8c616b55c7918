import type { Introduction } from "../protocol/api.ts";

/** Hands over each new line to the other worker. It bypasses the page, which must not see a bot's cards. */
export function onIntroduction(meet: (line: MessagePort) => void): void {
  self.addEventListener("message", (event) => {
    const { line } = (event as MessageEvent<Partial<Introduction>>).data;
    if (line) meet(line);
  });
}
