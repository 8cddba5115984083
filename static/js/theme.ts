// The colours that a link asks for.
import { tr } from "./tr.ts";

/** Returns what is wrong with the link's value, if anything. */
export function setTheme(asked: string | undefined): string[] {
  if (asked === undefined) return [];
  const [theme, { dataset }] = [asked.trim().toLowerCase() || "auto", document.documentElement];
  if (theme === "light" || theme === "dark") dataset.theme = theme;
  else delete dataset.theme;
  if (["light", "dark", "auto"].includes(theme)) return [];
  // Translators: "theme", "light" and "dark" are what a link says, and stay in English.
  return [tr("The link's value for theme cannot be used: theme takes light or dark. Showing the system's instead.")];
}
