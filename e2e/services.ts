import { shellOptions } from "../tools/browser/find.ts";
import { startMockServices } from "../tools/mock-services/server.ts";

/** A request that slips past the mock fails, rather than reaching the real site. */
export const sealedBrowser = {
  ...shellOptions(),
  args: [
    ...shellOptions().args,
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
};

/** Answers all of a context's requests to other sites from a new mock. */
export async function mockServices(context, data) {
  const mock = await startMockServices(data);
  await context.route(/^https:/, async (route) => {
    const request = route.request();
    try {
      const headers = Object.entries(request.headers()).filter(([name]) =>
        /^(accept|content-type)$/.test(name),
      );
      const reply = await mock.fetch(request.url(), {
        method: request.method(),
        headers,
        body: request.postData(),
      });
      await route.fulfill({
        status: reply.status,
        headers: Object.fromEntries(reply.headers),
        body: Buffer.from(await reply.arrayBuffer()),
      });
    } catch {
      await route.abort().catch(() => {});
    }
  });
  return mock;
}
