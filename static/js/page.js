// The entry point. It is a classic script in the head, because module scripts do not load from file:// or in a
// sandbox without CORS, and those are just the places where a learner needs a message.
import { fitFrame, serveHost } from "./frame.js";
import { setUpLearner } from "./learner/set-up.js";
import { startPython } from "./loader.js";
import { keepOffline } from "./offline.js";
import { readQuery, switchValue } from "./parameters.js";
import { setUpReading } from "./reading.js";
import { connectScorm } from "./scorm.js";
import { setUpSharing } from "./share.js";
import { site } from "./site.js";
import { Surface } from "./surface.js";
import { setUpTeachers } from "./teachers.js";

const html = document.documentElement;
const query = readQuery(location.search);
const hypot = (window.hypot = { surfaces: [], started: false });

function setTheme(query) {
  const theme = query.get("theme")?.trim().toLowerCase() || "auto";
  if (theme === "light" || theme === "dark") html.dataset.theme = theme;
  else delete html.dataset.theme;
  return ["light", "dark", "auto"].includes(theme) ? [] : [["theme", "light or dark", "the system's"]];
}

function configure(query) {
  const problems = setTheme(query);
  const code = switchValue(query.get("code") ?? "0");
  if (code === undefined) problems.push(["code", "0 or 1", "0"]);
  for (const surface of hypot.surfaces) {
    surface.configure(query, code === "1", problems);
    surface.canvas.restyle();
  }
}

html.classList.add("scripted", "parsing");
html.classList.toggle("asked", query.size > 0);
html.classList.toggle("framed", window.parent !== window && site.page !== "lesson");
setTheme(query);

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const ready = parsed.then(() => {
  hypot.surfaces = [...document.querySelectorAll("figure[data-figure]")].map((root) => new Surface(root));
  configure(query);
  setUpReading();
  setUpSharing(hypot.surfaces);
  if (site.page === "teachers") setUpTeachers();
  else setUpLearner(hypot.surfaces, site.scorm ? connectScorm() : undefined);
  if (html.classList.contains("framed")) {
    fitFrame();
    serveHost(hypot.surfaces[0], configure);
  }
  html.classList.remove("parsing");
});

// The lesson starts Python at once. An embed waits until it is seen, since a course page may hold many.
if (site.page === "lesson") startPython(hypot, ready).then(keepOffline);
else if (site.page === "figure") {
  ready.then(() => hypot.surfaces[0].seen).then(() => startPython(hypot, ready)).then(keepOffline);
} else ready.then(keepOffline);
