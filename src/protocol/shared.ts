/** Where the service worker leaves what another app has shared, for the page to collect. */
export const SHARED = { cache: "pocket-draft-shared", key: "shared", nameHeader: "File-Name" } as const;
