import type { DownloadsApi } from "../../protocol/api.ts";
import { type DownloadProgress, type DownloadState, downloadKey } from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Service } from "../../services/service.ts";
import type { Fetchers, Stage } from "./fetchers.ts";

/** A wait this short is only the usual gap between requests. */
const LONGEST_GAP = 2;

interface Running {
  readonly control: AbortController;
  progress: Omit<DownloadProgress, "rest">;
  service?: Service;
  /** Resolves once the download has ended, and throws what it threw. */
  ended?: Promise<Result<unknown>>;
}

function restOf(service: Service | undefined): number {
  const seconds = service ? Math.ceil((service.readyAt() - service.network.now()) / 1000) : 0;
  return seconds > LONGEST_GAP ? seconds : 0;
}

export function createDownloads(fetchers: Fetchers): DownloadsApi {
  const downloads = new Map<string, Running>();
  return {
    async startDownload(download): Promise<Result<null>> {
      const before = downloads.get(downloadKey(download));
      if (before && !before.ended) return ok(null);
      const running: Running = {
        control: new AbortController(),
        progress: { unit: "cards", done: 0, total: 0 },
      };
      downloads.set(downloadKey(download), running);
      const stage: Stage = (unit, service) => {
        running.service = service;
        return {
          signal: running.control.signal,
          onProgress: (progress) => {
            running.progress = { unit, ...progress };
          },
        };
      };
      const outcome = fetchers[download.kind](download.of, stage);
      const end = (): void => {
        running.ended = outcome;
      };
      outcome.then(end, end);
      return ok(null);
    },

    async pollDownload(download): Promise<Result<DownloadState>> {
      const running = downloads.get(downloadKey(download));
      if (!running) return fail("not-found", "The download was interrupted.");
      if (running.ended) return ok({ outcome: await running.ended });
      return ok({ progress: { ...running.progress, rest: restOf(running.service) } });
    },

    async cancelDownload(download): Promise<Result<null>> {
      downloads.get(downloadKey(download))?.control.abort();
      return ok(null);
    },
  };
}
