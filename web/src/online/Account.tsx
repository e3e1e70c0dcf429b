import { type FormEvent, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { api, call, ensureProfile, type Profile, profile, useAction } from "../api";
import { useT } from "../i18n";
import { Panel } from "../lobby/Page";
import { Button, Confirm, Field, toast } from "../ui";
import { setMuted } from "./hearing";
import { NameField, useNameDraft } from "./NameField";
import { pushSubscription } from "./push";
import { ShareLink } from "./ShareLink";

export function NameForm() {
  const t = useT();
  const [name, setName] = useNameDraft();
  const [act] = useAction();
  const save = (event: FormEvent) => {
    event.preventDefault();
    act(async () => {
      await ensureProfile(name.trim());
      toast(t("profile-name.saved"));
    });
  };
  return (
    <Panel title={t("profile-who")}>
      <p>{t("profile-who.hint")}</p>
      <form className="join" onSubmit={save}>
        <NameField value={name} onChange={setName} />
        <Button type="submit" variant="primary">
          {t("profile-name.save")}
        </Button>
      </form>
    </Panel>
  );
}

export function SecretLink() {
  const t = useT();
  const [act] = useAction();
  // Fetched only when asked for, so that a shared screen does not give it away.
  const [link, setLink] = useState<string | null>(null);
  const [replacing, setReplacing] = useState(false);
  const show = async () => setLink((await call(api.GET("/api/profile/link"))).link);
  const replace = async () => setLink((await call(api.POST("/api/profile/link"))).link);
  return (
    <Panel title={t("secret-title")}>
      <p>{t("secret-title.hint")}</p>
      {link && <ShareLink label={t("secret-title")} link={link} />}
      <div className="button-row">
        {!link && <Button onClick={() => act(show)}>{t("secret-show")}</Button>}
        <Button onClick={() => setReplacing(true)}>{t("secret-replace")}</Button>
      </div>
      {replacing && (
        <Confirm
          title={t("secret-replace")}
          action={t("secret-replace")}
          onConfirm={() => act(replace)}
          onClose={() => setReplacing(false)}
        >
          {t("secret-replace.hint")}
        </Confirm>
      )}
    </Panel>
  );
}

export function Muted({ me }: { me: Profile }) {
  const t = useT();
  if (me.muted.length === 0) return null;
  return (
    <Panel title={t("profile-muted")}>
      <div className="button-row">
        {me.muted.map(({ id, name }) => (
          <Button key={id} onClick={() => setMuted(id, false)}>
            {t("chat-unmute", { name })}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

export function MyData() {
  const t = useT();
  const [act] = useAction();
  const [deleting, setDeleting] = useState(false);
  const erase = async () => {
    await call(api.DELETE("/api/profile"));
    await (await pushSubscription())?.unsubscribe();
    profile.set(null);
    toast(t("profile-delete.done"));
    navigate("/");
  };
  return (
    <Panel title={t("profile-data")}>
      <div>
        <Field label={t("profile-export")} hint={t("profile-export.hint")}>
          <a className="button" href="/api/profile/export" download>
            {t("profile-export.action")}
          </a>
        </Field>
        <Field label={t("profile-delete")} hint={t("profile-delete.hint")}>
          <Button variant="danger" onClick={() => setDeleting(true)}>
            {t("profile-delete.action")}
          </Button>
        </Field>
      </div>
      {deleting && (
        <Confirm
          title={t("profile-delete")}
          action={t("profile-delete.confirm")}
          onConfirm={() => act(erase)}
          onClose={() => setDeleting(false)}
        >
          {t("profile-delete.hint")}
        </Confirm>
      )}
    </Panel>
  );
}
