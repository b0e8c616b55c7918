import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const readyOffline = signal(false);
/** Set while the browser offers to install the app. */
export const install = signal<(() => void) | null>(null);
/** Set while a newer build waits to take over. */
export const update = signal<(() => void) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.value = (): void => {
    install.value = null;
    void (event as InstallPrompt).prompt();
  };
});

function offer(waiting: ServiceWorker | null): void {
  if (!waiting || !navigator.serviceWorker.controller) return;
  update.value = (): void => {
    // Another tab may have accepted already. Only the tab that accepts reloads.
    if (waiting.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take-over");
  };
}

/** Plain HTTP and some private windows have no service worker. The app then runs online only. */
export async function goOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  const registration = await navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const watch = (): void =>
    registration.installing?.addEventListener("statechange", () => offer(registration.waiting));
  offer(registration.waiting);
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed app is resumed rather than loaded, so it must look for updates itself.
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") registration.update().catch(() => undefined);
  });
  await navigator.serviceWorker.ready;
  readyOffline.value = true;
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Only Safari on an iPhone or iPad has `standalone`, and there an installed app gets storage of its own. */
export function isAppleTab(): boolean {
  return "standalone" in navigator && "ontouchend" in document && !isInstalled();
}
