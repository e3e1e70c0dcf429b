import { lazy, Suspense } from "react";
import { I18nProvider } from "react-aria-components";
import { Route, Switch } from "wouter";
import { useT } from "./i18n";
import { Crash } from "./lobby/Crash";
import { Home } from "./lobby/Home";
import { Loading, NotFound } from "./lobby/Page";
import { Toasts } from "./ui/Toasts";

const Credits = lazy(() => import("./learn/Credits"));
const CustomGame = lazy(() => import("./lobby/CustomGame"));
const LearnPage = lazy(() => import("./learn/LearnPage"));
const OnlineLobby = lazy(() => import("./online/OnlineLobby"));
const PlayerPage = lazy(() => import("./online/Career"));
const ProfilePage = lazy(() => import("./online/ProfilePage"));
const ReplayPage = lazy(() => import("./replay/ReplayPage"));
const RulesPage = lazy(() => import("./learn/RulesPage"));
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
            <Route path="/replay/:id">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
            <Route path="/learn" component={LearnPage} />
            <Route path="/rules" component={RulesPage} />
            <Route path="/credits" component={Credits} />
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
