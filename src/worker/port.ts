import type { PortMessage } from "../protocol/api.ts";

/** Hands over each new port to the other worker. It bypasses the page, which must not see a bot's cards. */
export function onPort(connect: (port: MessagePort) => void): void {
  self.addEventListener("message", (event) => {
    const { port } = (event as MessageEvent<Partial<PortMessage>>).data;
    if (port) connect(port);
  });
}
