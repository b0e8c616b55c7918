import { Smartphone, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count, listed } from "../../engine/words.ts";
import { RESTORING, type RestoreReport } from "../../protocol/api.ts";
import type { Result } from "../../protocol/result.ts";
import { engine, onProgress } from "../engine.ts";
import { install, isInstalled } from "../install.ts";
import { Button } from "../kit/button.tsx";
import { Screen, Scroll } from "../kit/screen.tsx";
import { go } from "../router.ts";
import { BackUpButton } from "./back-up.tsx";

function Installing(): JSX.Element {
  if (isInstalled()) return <p>Pocket Draft is installed, and works with no signal.</p>;
  if (!isSecureContext)
    return (
      <p>You can play at this address, but installing and offline use need one that starts with https.</p>
    );
  if (install.value) {
    return (
      <Button look="primary" icon={Smartphone} onClick={install.value}>
        Install Pocket Draft
      </Button>
    );
  }
  return (
    <div class="panel notes">
      <p>
        <b>iPhone or iPad:</b> in Safari, tap Share, then Add to Home Screen. The installed app starts empty,
        so install first, or bring your drafts over with a backup.
      </p>
      <p>
        <b>Android or a computer:</b> open the browser’s menu, then choose Install or Add to Home screen.
      </p>
    </div>
  );
}

function Outcome({ result }: { readonly result: Result<RestoreReport> }): JSX.Element {
  if (!result.ok)
    return (
      <p class="callout bad">
        {result.error.message} {result.error.code === "bad-backup" && "Nothing was changed."}
      </p>
    );
  const { drafts, lists, cards, settings, alreadyHere, skipped } = result.value;
  const added = [
    drafts > 0 && count(drafts, "draft"),
    lists > 0 && count(lists, "list"),
    cards > 0 && `the details of ${count(cards, "card")}`,
    settings && "your settings",
  ].filter((part) => part !== false);
  return (
    <div class="callout">
      <b>
        {added.length > 0 ? `Restored ${listed(added)}.` : "Nothing new."}
        {alreadyHere > 0 && ` ${alreadyHere} ${alreadyHere === 1 ? "was" : "were"} here already.`}
      </b>
      {skipped.map((reason) => (
        <p key={reason}>Left out. {reason}</p>
      ))}
    </div>
  );
}

function Restoring(): JSX.Element {
  const [result, setResult] = useState<Result<RestoreReport> | "busy">();
  const [share, setShare] = useState<number>();
  useEffect(() => onProgress(RESTORING, setShare), []);
  const picker = useRef<HTMLInputElement>(null);
  const picked = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setShare(undefined);
    setResult("busy");
    setResult(await engine.restore(file));
    input.value = "";
  };
  return (
    <>
      <Button icon={Upload} disabled={result === "busy"} onClick={() => picker.current?.click()}>
        {result === "busy" ? "Restoring…" : "Restore from a file"}
      </Button>
      {result === "busy" && <progress aria-label="Restoring" value={share} style={{ width: "100%" }} />}
      <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
      <div role="status">{typeof result === "object" && <Outcome result={result} />}</div>
    </>
  );
}

export function DeviceScreen(): JSX.Element {
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted), []);
  return (
    <Screen wide title="This device">
      <Scroll>
        <div class="columns">
          <section class="stack">
            <h2 class="heading">Install</h2>
            <Installing />
          </section>
          <section class="stack">
            <h2 class="heading">Back up</h2>
            <p class="muted">
              Your drafts and lists are on this device only.{" "}
              {persisted
                ? "The browser has agreed to keep them."
                : "The browser may clear them when space runs short, and a private window does when it closes."}{" "}
              Restoring adds to what is here, and removes nothing.
            </p>
            <BackUpButton>Back up everything</BackUpButton>
            <Restoring />
          </section>
          <section class="stack">
            <h2 class="heading">Deleted by mistake?</h2>
            <Button icon={Trash2} onClick={() => go("deleted")}>
              Recently deleted
            </Button>
          </section>
        </div>
      </Scroll>
    </Screen>
  );
}
