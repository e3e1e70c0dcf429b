import { lazy, Suspense } from "react";
import { I18nProvider } from "react-aria-components";
import { Route, Switch } from "wouter";
import { useT } from "./i18n";
import { Crash } from "./lobby/Crash";
import { Home } from "./lobby/Home";
import { Loading, NotFound } from "./lobby/Page";
import { Toasts } from "./ui/Toasts";

const CustomGame = lazy(() => import("./lobby/CustomGame"));
const OnlineLobby = lazy(() => import("./online/OnlineLobby"));
const PlayerPage = lazy(() => import("./online/Career"));
const ProfilePage = lazy(() => import("./online/ProfilePage"));
const TablePage = lazy(() => import("./online/TablePage"));

export function App() {
  const t = useT();
  return (
    <I18nProvider locale={t.language}>
      <Crash>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/new/:from?">{({ from }) => <CustomGame key={from} from={from} />}</Route>
            <Route path="/online" component={OnlineLobby} />
            <Route path="/profile" component={ProfilePage} />
            <Route path="/players/:id">{({ id }) => <PlayerPage key={id} id={id} />}</Route>
            <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
            <Route>
              <NotFound />
            </Route>
          </Switch>
        </Suspense>
      </Crash>
      <Toasts />
    </I18nProvider>
  );
}
