import { LANGUAGES, useT } from "../i18n";
import { TurnAlertSettings } from "../online/TurnAlertSettings";
import { Button, Dialog, Field, Segments, Switch } from "../ui";
import { setSetting, useSetting, useStore } from ".";
import { install, installOffer } from "./install";

const THEMES = ["system", "light", "dark"] as const;
const PACES = ["slow", "normal", "fast", "instant"] as const;

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const t = useT();
  const [theme, setTheme] = useSetting("theme");
  const [pace, setPace] = useSetting("pace");
  const [sound, setSound] = useSetting("sound");
  const [warnings, setWarnings] = useSetting("warnings");
  const installable = useStore(installOffer) !== null;
  return (
    <Dialog title={t("settings-title")} onClose={onClose}>
      <Segments
        label={t("settings-language")}
        value={t.language}
        options={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label, lang: value }))}
        onChange={(language) => setSetting("language", language)}
      />
      <Segments
        label={t("settings-theme")}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`settings-theme.${value}`) }))}
        onChange={setTheme}
      />
      <Segments
        label={t("settings-pace")}
        value={pace}
        options={PACES.map((value) => ({ value, label: t(`settings-pace.${value}`) }))}
        onChange={setPace}
      />
      <Switch label={t("settings-sound")} checked={sound} onChange={setSound} />
      <Switch
        label={t("settings-warnings")}
        hint={t("settings-warnings.hint")}
        checked={warnings}
        onChange={setWarnings}
      />
      <TurnAlertSettings />
      {installable && (
        <Field label={t("settings-install")} hint={t("settings-install.hint")}>
          <Button onClick={install}>{t("settings-install.action")}</Button>
        </Field>
      )}
    </Dialog>
  );
}
