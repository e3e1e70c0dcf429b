import { type ReactNode, useState } from "react";
import { api, at, type StartedTable } from "../api";
import { useT } from "../i18n";
import { Confirm, Dialog, type MenuEntry } from "../ui";
import { Invitation } from "./Invitation";
import { hasCompany, seatOf } from "./room";

/** The online entries of the table's menu, and the dialogs that they open. */
export function useOnlineMenu(table: StartedTable): { items: MenuEntry[]; dialogs: ReactNode } {
  const t = useT();
  const [open, setOpen] = useState<"invite" | "leave" | null>(null);
  const close = () => setOpen(null);
  const { id, room } = table;
  const { invitation, seats } = room.you;
  const present = seats.some((seat) => !seatOf(room, seat).away);

  const items: MenuEntry[] = [];
  if (invitation) items.push({ label: t("invite-spectators"), onAction: () => setOpen("invite") });
  if (room.status === "playing" && present && hasCompany(room))
    items.push({ label: t("away-leave"), onAction: () => setOpen("leave") });

  const dialogs = (
    <>
      {open === "invite" && invitation && (
        <Dialog title={t("invite-spectators")} onClose={close}>
          <Invitation id={id} link={invitation} />
        </Dialog>
      )}
      {open === "leave" && (
        <Confirm
          title={t("away-leave")}
          action={t("away-leave.confirm")}
          onConfirm={() => table.change(api.POST("/api/tables/{id}/leave", at(id)))}
          onClose={close}
        >
          {t("away-leave.hint")}
        </Confirm>
      )}
    </>
  );
  return { items, dialogs };
}
