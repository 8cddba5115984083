// "The figure's code". It would be a third of the lesson's page, so it is taken from the figure's own page when opened.
import { findAll } from "../dom.ts";
import { download } from "../start/download.ts";

export function setUpSource(figure: HTMLElement): void {
  const link = figure.querySelector<HTMLAnchorElement>("a[data-source]");
  link?.closest("details")?.addEventListener("toggle", async () => {
    if (!link.isConnected) return;
    const html = await download(link.href, (response) => response.text()).catch(() => ""); // then the link stays
    const listings = findAll(new DOMParser().parseFromString(html, "text/html"), ".source:last-of-type > .listing");
    if (listings.length) link.replaceWith(...listings);
  });
}
