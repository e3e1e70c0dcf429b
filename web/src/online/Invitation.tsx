import { useServer } from "../api";
import { useT } from "../i18n";
import { ShareLink } from "./ShareLink";

export function Invitation({ id, link }: { id: string; link: string }) {
  const t = useT();
  const onlyThisMachine = useServer()?.address === null;
  return (
    <div className="invitation">
      <img src={`/api/tables/${id}/invitation.svg`} alt={t("invite-qr")} width={148} height={148} />
      <div>
        <p>{t("invite-how")}</p>
        <ShareLink label={t("invite-link")} link={link} />
        {onlyThisMachine && (
          <p className="caution">
            {t.rich("invite-loopback", { command: <code>colosseum serve --host 0.0.0.0</code> })}
          </p>
        )}
      </div>
    </div>
  );
}
