import "./art/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { loadSession } from "./api";
import { followLanguage } from "./i18n";
import { catchInstallOffer } from "./settings/install";
import { followTheme } from "./settings/theme";

followTheme();
catchInstallOffer();
loadSession();
followLanguage().then(() => {
  createRoot(document.getElementById("root") as HTMLElement).render(<App />);
});
