import { lazy, Suspense, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { StartedTable } from "../api";
import { useT } from "../i18n";
import { useOnlineMenu } from "../online";
import { useSetting } from "../settings";
import { SettingsDialog } from "../settings/SettingsDialog";
import { Button, Dialog, Glyph, Menu } from "../ui";
import { recordLink } from "./Ending";
import { useSceneHere } from "./scene";

const Help = lazy(() => import("../learn/Help"));

const NEXT_PACE = { slow: "normal", normal: "fast", fast: "instant", instant: "slow" } as const;
const PACE_SIGNS = { slow: "½×", normal: "1×", fast: "3×", instant: "∞" };

/** The controls of a live table, at the end of its banner. */
export function Tools({ table }: { table: StartedTable }) {
  const t = useT();
  const { box, position, frames } = useSceneHere();
  const [pace, setPace] = useSetting("pace");
  const [dialog, setDialog] = useState<"help" | "settings" | null>(null);
  const online = useOnlineMenu(table);
  const close = () => setDialog(null);

  const mine = table.room.you.seats;
  // With several people at this screen, the last of them to move is the one who takes back.
  const [offer] = table.view.take_backs
    .filter(({ seat }) => mine.includes(seat))
    .sort((a, b) => b.to - a.to);
  const takeBack = offer?.vote ? t("menu-take-back.vote") : t("menu-take-back");
  const paceLabel = t("menu-pace", { pace });

  return (
    <>
      {mine.length > 0 && (
        <Button
          variant="quiet"
          data-spot="take-back"
          aria-label={takeBack}
          tip={takeBack}
          refusal={!offer && t("menu-take-back.none")}
          onClick={() => offer && table.takeBack(offer.seat)}
        >
          <Glyph name="undo" />
        </Button>
      )}
      <Button
        variant="quiet"
        className="table-pace"
        tip={paceLabel}
        onClick={() => setPace(NEXT_PACE[pace])}
      >
        <span aria-hidden>{PACE_SIGNS[pace]}</span>
        <span className="visually-hidden">{paceLabel}</span>
      </Button>
      <Button
        variant="quiet"
        className="table-help"
        aria-label={t("menu-help")}
        tip={t("menu-help")}
        onClick={() => setDialog("help")}
      >
        ?
      </Button>
      <Menu
        label={t("menu-title")}
        items={[
          { label: t("menu-help"), onAction: () => setDialog("help") },
          { label: t("menu-settings"), onAction: () => setDialog("settings") },
          ...online.items,
          {
            label: t("menu-replay"),
            onAction: () => navigate(`/replay/${table.id}?move=${frames.length}`),
          },
          { label: t("menu-download"), onAction: () => download(recordLink(table.id)) },
          { label: t("menu-home"), onAction: () => navigate("/") },
        ]}
      />
      {online.dialogs}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "help" && (
        <Dialog title={t("menu-help")} size="large" onClose={close}>
          <Suspense>
            <Help box={box} rules={position.rules} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}

/** Navigating to the file instead would close the table's socket in some browsers. */
function download(href: string): void {
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}
