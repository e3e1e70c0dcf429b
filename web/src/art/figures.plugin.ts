import { icons } from "@iconify-json/game-icons";
import type { Plugin } from "vite";
import authors from "./figures.json" with { type: "json" };

const PREFIX = "figure:";

/**
 * Lets `import lion from "figure:lion"` give the outline of one game-icons.net figure, 512 units
 * square, so that the page carries only those it uses. Their licence asks for credit, so a figure
 * that figures.json does not list stops the build.
 */
export function figures(): Plugin {
  const credited = new Set(Object.values(authors).flat());
  return {
    name: "figures",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      if (!credited.has(name)) this.error(`credit the author of "${name}" in art/figures.json`);
      const outline = icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!outline) this.error(`game-icons has no figure "${name}"`);
      return `export default ${JSON.stringify(outline)};`;
    },
  };
}
