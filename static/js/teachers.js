// The teachers' page: embed codes hold the site's own address, which only the browser knows.
import { copy, embedCode } from "./share.js";

export function setUpTeachers() {
  for (const button of document.querySelectorAll("[data-embed]")) {
    const { embed, title, height } = button.dataset;
    button.addEventListener("click", () => copy(embedCode(new URL(embed, location.href), title, height), button, true));
  }
  // The previews are sized as Canvas sizes them.
  window.addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
    const message = frame && JSON.parse(data);
    if (message?.subject === "lti.frameResize") frame.height = message.height;
  });
}
