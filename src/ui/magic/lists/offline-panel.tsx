import { CircleCheck, ImageDown, ImageOff } from "lucide-preact";
import type { JSX } from "preact";
import { count, listed } from "../../../engine/words.ts";
import type { ListStatus, ListSummary } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { notify, orNotify } from "../../kit/notices.tsx";
import { changing } from "./changes.ts";
import { describeBytes, describeList, describeStatus } from "./describe.ts";
import { DownloadButton } from "./download-button.tsx";
import { progressOf } from "./downloads.ts";
import { UnknownNames } from "./unknown-names.tsx";

async function removePictures(list: string): Promise<void> {
  await orNotify(changing(engine.removePictures(list)));
  const left = (await orNotify(engine.listStatus(list)))?.pictures?.shown;
  if (left) notify({ message: `Kept ${count(left, "picture")} that other lists use.` });
}

interface OfflinePanelProps {
  readonly list: ListSummary;
  readonly status: ListStatus;
}

/** What a list has on this device, and what it could still get. */
export function OfflinePanel({ list, status }: OfflinePanelProps): JSX.Element {
  const { id } = list;
  const { unasked, unknown, pictures, hosts } = status;
  const [gettingDetails, gettingPictures] = [
    progressOf({ kind: "details", of: id }),
    progressOf({ kind: "pictures", of: id }),
  ];
  const offersDetails = (unasked > 0 || !!gettingDetails) && !gettingPictures;
  const offersPictures = (!!pictures?.wanted || !!gettingPictures) && !gettingDetails;
  return (
    <div class="stack">
      <section class="felt stack list-status" aria-label="On this device">
        <h2>{list.name}</h2>
        <p class="muted">{describeList(list)}</p>
        <p class="row" role="status">
          <CircleCheck size={18} />
          {describeStatus(list, status)}
        </p>
      </section>
      {offersDetails && (
        <DownloadButton kind="details" of={id}>{`Get details of ${count(unasked, "card")}`}</DownloadButton>
      )}
      {offersPictures && (
        <DownloadButton kind="pictures" of={id} icon={ImageDown}>
          {pictures?.bytes ? "Get the other pictures" : "Get pictures"}
        </DownloadButton>
      )}
      {(offersDetails || offersPictures) && (
        <p class="muted centred">
          {list.asksScryfall && unasked > 0 && !navigator.onLine
            ? "Scryfall will be asked for the details when the app is next online."
            : `Asks ${listed(["Scryfall", ...hosts])} once, then works offline.`}
        </p>
      )}
      {!pictures && (
        <p class="muted centred">
          This browser stores pictures only over HTTPS, and outside private windows.
        </p>
      )}
      {!!pictures?.bytes && !gettingPictures && (
        <Button look="quiet" icon={ImageOff} onClick={() => removePictures(id)}>
          Remove pictures ({describeBytes(pictures.bytes)})
        </Button>
      )}
      <UnknownNames list={id} name={list.name} amount={unknown} />
    </div>
  );
}
