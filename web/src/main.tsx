import "./art/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { loadSession } from "./api";
import { swallowRepeatedClicks } from "./api/clicks";
import { followLanguage } from "./i18n";
import { catchInstallOffer } from "./settings/install";
import { followTheme } from "./settings/theme";

followTheme();
catchInstallOffer();
swallowRepeatedClicks();
loadSession();
const root = document.getElementById("root") as HTMLElement;
followLanguage().then(
  () => createRoot(root).render(<App />),
  () => {
    // With no messages loaded, there is no other language to say it in.
    root.textContent = "Colosseum could not be loaded. Please reload the page.";
  },
);
