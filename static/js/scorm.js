// SCORM 1.2: completion, the score, and which exercises are passed. Only the SCORM package's page calls this.
const FORMAT = 1;

// Up the parents, then up the opener's. A window from another origin throws, and is passed over.
function findApi() {
  const starts = [window];
  try {
    starts.push(window.opener, window.top.opener);
  } catch {
    // no opener that we may see
  }
  for (let view of starts) {
    for (; view; view = view.parent === view ? null : view.parent) {
      try {
        if (view.API?.LMSInitialize) return view.API;
      } catch {
        continue;
      }
    }
  }
  return undefined;
}

function savedPasses(text) {
  try {
    const { passed } = JSON.parse(text);
    return passed.filter((name) => typeof name === "string");
  } catch {
    return [];
  }
}

// Returns {learner, passed, pass(name)}, or undefined if no course system is listening.
export function connectScorm() {
  const api = findApi();
  if (!api || String(api.LMSInitialize("")) !== "true") {
    document.querySelector("#course-note").hidden = false;
    return undefined;
  }
  const exercises = [...document.querySelectorAll("[data-exercise]")].map((section) => section.dataset.exercise);
  const passed = new Set(savedPasses(api.LMSGetValue("cmi.suspend_data")));
  const started = Date.now();
  let complete = ["completed", "passed"].includes(api.LMSGetValue("cmi.core.lesson_status"));
  let open = true;

  function report() {
    if (!open) return;
    const count = exercises.filter((name) => passed.has(name)).length;
    if (count) {
      api.LMSSetValue("cmi.core.score.min", "0");
      api.LMSSetValue("cmi.core.score.max", "100");
      api.LMSSetValue("cmi.core.score.raw", String(Math.round((100 * count) / exercises.length)));
      api.LMSSetValue("cmi.suspend_data", JSON.stringify({ version: FORMAT, passed: [...passed] }));
      complete ||= count === exercises.length;
    }
    api.LMSSetValue("cmi.core.lesson_status", complete ? "completed" : "incomplete");
    api.LMSSetValue("cmi.core.exit", "suspend");
    api.LMSCommit("");
  }

  function finish() {
    if (!open) return;
    api.LMSSetValue("cmi.core.session_time", new Date(Date.now() - started).toISOString().slice(11, 19));
    report();
    api.LMSFinish("");
    open = false;
  }

  report();
  const summary = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    summary.disconnect();
    complete = true;
    report();
  });
  for (const end of document.querySelectorAll("#summary, body > footer")) summary.observe(end);
  window.addEventListener("pagehide", finish);
  return {
    learner: String(api.LMSGetValue("cmi.core.student_id")),
    passed,
    pass(name) {
      passed.add(name);
      report();
    },
  };
}
