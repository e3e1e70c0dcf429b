import { Suspense } from "react";
import { I18nProvider } from "react-aria-components";
import { Route, Switch } from "wouter";
import { useT } from "./i18n";
import { Toasts } from "./ui/Toasts";

export function App() {
  const t = useT();
  return (
    <I18nProvider locale={t.language}>
      <Suspense>
        <Switch>
          <Route path="/">Colosseum</Route>
        </Switch>
      </Suspense>
      <Toasts />
    </I18nProvider>
  );
}
