import { signal } from "@preact/signals";

function current(): string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}

/** The parts of the address after "#/". */
export const route = signal<readonly string[]>(current());

addEventListener("hashchange", () => {
  route.value = current();
});

/** What we keep with an entry of the browser's history. */
interface Visit {
  /** Whether the entry before this one is a page of the app. */
  readonly inner?: boolean;
  /** An extra entry, there only for Back to use up. */
  readonly spare?: boolean;
}

function visit(): Visit {
  return history.state ?? {};
}

export function go(path: string): void {
  // A spare entry has done its job once the page changes.
  history[visit().spare ? "replaceState" : "pushState"]({ inner: true }, "", `#/${path}`);
  route.value = current();
}

/** Goes to a page that Back will not return from to this one. */
export function replace(path: string): void {
  const { inner, spare } = visit();
  const staysAtTable = path.startsWith(route.value.slice(0, 2).join("/"));
  history.replaceState({ inner, spare: spare && staysAtTable }, "", `#/${path}`);
  route.value = current();
}

/** Goes back to the page before, or to `parent` when this page was opened directly. */
export function leave(parent = ""): void {
  const { inner, spare } = visit();
  if (inner) history.go(spare ? -2 : -1);
  else replace(parent);
}

/** Makes the next Back stay on this page. */
export function addSpareEntry(): void {
  if (!visit().spare) history.pushState({ ...visit(), spare: true }, "");
}

export function isOnSpareEntry(): boolean {
  return visit().spare === true;
}

const interceptors: (() => void)[] = [];
let isDroppingSpare = false;

addEventListener("popstate", () => {
  const wasPressed = !isDroppingSpare;
  isDroppingSpare = false;
  const onBack = interceptors.at(-1);
  if (!onBack || current().join("/") !== route.value.join("/")) return;
  addSpareEntry();
  if (wasPressed) onBack();
});

/** Has Back call `onBack` and stay on this page, until the function returned is called. */
export function interceptBack(onBack: () => void): () => void {
  interceptors.push(onBack);
  addSpareEntry();
  return () => {
    interceptors.splice(interceptors.indexOf(onBack), 1);
    // One sheet may be giving way to another.
    queueMicrotask(() => {
      if (interceptors.length > 0 || isDroppingSpare || !isOnSpareEntry()) return;
      isDroppingSpare = true;
      history.back();
    });
  };
}

/** The whole address of a page, for sending to someone else. */
export function addressOf(path: string): string {
  return `${location.origin}${location.pathname}#/${path}`;
}
