import type { Plugin } from "vite";

const POLICY = {
  "default-src": "'none'",
  "script-src": "'self'",
  "worker-src": "'self'",
  "style-src": "'self'",
  "font-src": "'self'",
  "manifest-src": "'self'",
  // Card pictures come from the cache as blobs, so no markup can make the page ask another site for one.
  "img-src": "'self' blob: data:",
  "connect-src": "'self' https://api.scryfall.com https://cards.scryfall.io https://cubecobra.com",
  "base-uri": "'none'",
  "form-action": "'self'",
};

/** A static host sets no headers, so the policy goes in the page. The development server needs inline styles. */
export function securityPolicy(): Plugin {
  const content = Object.entries(POLICY)
    .map((directive) => directive.join(" "))
    .join("; ");
  return {
    name: "security-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(
        "<title>",
        `<meta http-equiv="Content-Security-Policy" content="${content}" />\n    <title>`,
      ),
  };
}
