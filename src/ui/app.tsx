import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { games } from "./games.ts";
import { Home } from "./home/home.tsx";
import { lazy } from "./kit/lazy.tsx";
import { Notices } from "./kit/notices.tsx";
import { ErrorScreen } from "./kit/screen.tsx";
import { TapShield } from "./kit/taps.tsx";
import { route } from "./router.ts";
import { DraftScreen } from "./table/draft-screen.tsx";
import { Refused } from "./use-answer.ts";

const MyCards = lazy(async () => (await import("./magic/lists/my-cards.tsx")).MyCards);

const DeviceScreen = lazy(async () => (await import("./device/device-screen.tsx")).DeviceScreen);

const DeletedScreen = lazy(async () => (await import("./device/deleted-screen.tsx")).DeletedScreen);

const RecordScreen = lazy(async () => (await import("./record/record-screen.tsx")).RecordScreen);

const DailyScreen = lazy(async () => (await import("./deals/daily-screen.tsx")).DailyScreen);

const LinkScreen = lazy(async () => (await import("./deals/link-screen.tsx")).LinkScreen);

function Page(): JSX.Element {
  const [section, id = "", ...rest] = route.value;
  const game = games.find((candidate) => candidate.id === id);
  if (section === undefined) return <Home />;
  if (section === "draft") return <DraftScreen key={id} id={id} path={rest} />;
  if (section === "device") return <DeviceScreen />;
  if (section === "deleted") return <DeletedScreen />;
  if (section === "cards") return <MyCards list={id} />;
  if (section === "record") return <RecordScreen />;
  if (section === "deal") return <LinkScreen key={rest[0]} link={[id, ...rest].join("/")} />;
  if (section === "daily" && game) return <DailyScreen game={game.id} />;
  if (section === "new" && game) return <game.Setup />;
  if (section === "rules" && game) return <game.Rules />;
  return <ErrorScreen message="There is no such page." />;
}

function Guarded(): JSX.Element {
  const [error, clear] = useErrorBoundary();
  const page = route.value;
  // Going anywhere, even to the same page, tries again.
  useLayoutEffect(() => (error ? clear() : undefined), [page]);
  if (!error) return <Page />;
  return (
    <ErrorScreen
      message={
        error instanceof Refused
          ? error.message
          : `This screen failed to show. Your drafts are safe. ${error}`
      }
    />
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Guarded key={route.value.slice(0, 2).join("/")} />
      <Notices />
      <TapShield />
    </>
  );
}
