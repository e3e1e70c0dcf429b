import { Link } from "wouter";
import { api, call, loadServer, useLoad } from "../api";
import { useT } from "../i18n";
import { Awaited, Page } from "../lobby/Page";
import Help from "./Help";

/** The rules away from any table: the standard components and the default options. */
export default function RulesPage() {
  const t = useT();
  const standard = useLoad(() => Promise.all([call(api.GET("/api/box")), loadServer()]), []);
  return (
    <Page title={t("help-title")}>
      <Awaited load={standard}>
        {([box, { rules }]) => (
          <>
            <div className="panel">
              <Help box={box} rules={rules} first="full" />
            </div>
            <p className="page-message">
              <Link href="/learn" className="button" data-variant="primary" data-size="large">
                {t("help-learn")}
              </Link>
            </p>
          </>
        )}
      </Awaited>
    </Page>
  );
}
