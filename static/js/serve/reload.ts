// `hypot serve` adds this to the pages that it shows, and to no build. It reloads them, or says why it cannot.
const shown = (document.currentScript as HTMLScriptElement).dataset.build;
const note = Object.assign(document.createElement("pre"), { className: "note", role: "alert" });
note.style.cssText =
  "position:fixed;z-index:99;inset:auto 1rem 0.4rem;max-height:40vh;overflow:auto;white-space:pre-wrap;border-color:var(--wrong);box-shadow:0 4px 24px #0006";
let news: EventSource | undefined;

// A browser has few connections to one server, so only a tab in view holds one.
function listen(): void {
  news?.close();
  if (document.hidden) return;
  news = new EventSource("/hypot-serve/news");
  news.onmessage = ({ data }) => {
    const { build, error } = JSON.parse(data);
    if (build !== shown) location.reload();
    note.textContent = `This is the last page that could be built.\n${error}`;
    if (error) document.body.append(note);
    else note.remove();
  };
}

if (window.parent === window) {
  document.addEventListener("visibilitychange", listen);
  listen();
}

export {};
