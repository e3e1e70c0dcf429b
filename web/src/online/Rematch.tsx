import { navigate } from "wouter/use-browser-location";
import { api, at, call, type StartedTable, useAction } from "../api";
import { type Translate, useT } from "../i18n";
import { Button } from "../ui";
import { seatOf } from "./room";

export function ratingChange(t: Translate, change: number): string {
  const signed = change.toLocaleString(t.language, { signDisplay: "always" });
  return t("rating-change", { change: signed });
}

export function Rematch({ table }: { table: StartedTable }) {
  const t = useT();
  const [act] = useAction();
  const { status, you } = table.room;
  const [seat] = you.seats;
  if (status !== "over" || !seat) return null;

  const change = seatOf(table.room, seat).rating_change;
  const rematch = async () => {
    const { id } = await call(api.POST("/api/tables/{id}/rematch", at(table.id)));
    navigate(`/t/${id}`);
  };
  return (
    <span className="rematch">
      {change !== null && (
        <span className="badge" data-tone={change < 0 ? "bad" : "good"}>
          {ratingChange(t, change)}
        </span>
      )}
      <Button variant="primary" onClick={() => act(rematch)}>
        {t(you.rematch ? "rematch-join" : "rematch")}
      </Button>
    </span>
  );
}
