// Next, on a projector. A link of the class plan carries the pages that follow it, after its "#next=".
import { element, findAll } from "../dom.ts";
import { site } from "../site.js";
import { tr } from "../tr.ts";

const SLIDE = /^(embed|practice)\/[\w-]+\.html\?[\w=&.-]*$/;

const chained = ([first, ...rest]: string[]): string => `${site.root}${first}#next=${rest.join(",")}`;

/** On the teachers' page. */
export function chainSlides(): void {
  const plan = document.getElementById("plan")?.closest("section");
  const links = plan ? findAll<HTMLAnchorElement>(plan, "a[href*='present=1']") : [];
  const slides = links.filter(({ href }) => SLIDE.test(href.replace(site.root, "")));
  const paths = slides.map(({ href }) => href.replace(site.root, ""));
  for (const [n, link] of slides.entries()) link.href = chained(paths.slice(n));
}

export function offerNextSlide(): void {
  const [, list] = location.hash.split("#next=");
  if (list === undefined) return;
  const paths = list.split(",").filter((path) => SLIDE.test(path));
  const href = paths.length ? chained(paths) : `${site.root}teachers.html#plan`;
  const link = element("a", { className: "next-slide", href }, paths.length ? tr("Next") : tr("Back to the plan"));
  document.querySelector(".figure-foot .share, .practice .heading")?.append(link);
}
