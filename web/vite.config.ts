import ariaLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { figures } from "./src/art/figures.plugin.ts";

export default defineConfig({
  plugins: [react(), figures(), ariaLocales.vite({ locales: ["en", "cs", "de", "zh"] })],
  build: {
    outDir: "../src/colosseum/server/page",
    emptyOutDir: true,
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
