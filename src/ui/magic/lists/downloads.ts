import { signal } from "@preact/signals";
import {
  type Download,
  type Downloaded,
  type DownloadKind,
  type DownloadProgress,
  downloadKey,
  type ListSummary,
} from "../../../protocol/lists.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { notify } from "../../kit/notices.tsx";
import { changing, reread } from "./changes.ts";

const POLL_EVERY = 200;

/** The downloads under way, which go on when their screen is left. */
const running = signal<Readonly<Record<string, DownloadProgress | undefined>>>({});

export function progressOf(download: Download): DownloadProgress | undefined {
  return running.value[downloadKey(download)];
}

function report(download: Download, progress: DownloadProgress | undefined): void {
  running.value = { ...running.value, [downloadKey(download)]: progress };
}

async function follow(download: Download): Promise<Result<unknown>> {
  const started = await engine.startDownload(download);
  if (!started.ok) return started;
  for (;;) {
    const state = await engine.pollDownload(download);
    if (!state.ok) return state;
    if ("outcome" in state.value) return state.value.outcome;
    // The details have been saved by the time that pictures begin.
    if (state.value.progress.unit !== progressOf(download)?.unit) await reread();
    report(download, state.value.progress);
    await new Promise((resolve) => setTimeout(resolve, POLL_EVERY));
  }
}

export async function runDownload<Kind extends DownloadKind>(
  download: Download<Kind>,
): Promise<Result<Downloaded[Kind]>> {
  report(download, { unit: "cards", done: 0, total: 0, retryIn: 0 });
  const outcome = await changing(follow(download));
  report(download, undefined);
  return outcome as Result<Downloaded[Kind]>;
}

/** Gets a list's missing details in the background. Offline, it waits until the app is next online. */
export async function getDetails({ id, name }: Pick<ListSummary, "id" | "name">): Promise<void> {
  const download = { kind: "details", of: id } as const;
  if (progressOf(download)) return;
  const outcome = await runDownload(download);
  if (outcome.ok || !navigator.onLine || outcome.error.code === "cancelled") return;
  notify({ message: `${name} still lacks some details. ${outcome.error.message}` });
}
