import assert from "node:assert/strict";
import { test } from "node:test";
import { Scorm12API } from "scorm-again/scorm12";
import { type Api, timespan } from "../../static/js/course/api.ts";
import { Gradebook } from "../../static/js/course/gradebook.ts";
import { caveats } from "../../static/js/share/caveats.ts";

const EXERCISES = ["step", "gap", "length", "nan"];

/** The real run-time. A call fails while `fails` says so of its name and element. */
function course(core = {}, rest = {}, exercises = EXERCISES, fails = (_call: string, _name: string) => false) {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromJSON({ core: { student_id: "7", ...core }, ...rest }, "cmi");
  const state = { fails, errors: [] as string[], written: new Map<string, string>() };
  let failed = false;
  const wrap =
    (call: string) =>
    (...given: string[]) => {
      failed = state.fails(call, given[0]);
      if (failed) return call === "LMSGetValue" ? "" : "false";
      if (call === "LMSSetValue") state.written.set(given[0], given[1]);
      const result = lms[call](...given);
      if (lms.LMSGetLastError() !== "0") state.errors.push(`${call} ${given}`);
      return result;
    };
  const calls = ["LMSInitialize", "LMSFinish", "LMSCommit", "LMSGetValue", "LMSSetValue"];
  const api = Object.fromEntries(calls.map((call) => [call, wrap(call)])) as unknown as Api;
  api.LMSGetLastError = () => (failed ? "101" : lms.LMSGetLastError());
  const marks = () => [lms.cmi.core.lesson_status, lms.cmi.core.score.raw];
  return { lms, api, state, marks, book: new Gradebook(api, exercises, ["one", "two"]) };
}

test("it is completed by its exercises, each of which is an objective", () => {
  const { book, lms, state, marks } = course();
  book.add({ read: ["one", "two"] });
  assert.ok(book.send());
  assert.deepEqual(marks(), ["incomplete", ""]);
  book.add({ passed: ["gap", "step"], shown: ["gap"] });
  book.place = "plane";
  assert.ok(book.send() && book.send());
  assert.deepEqual(marks(), ["incomplete", "50"]);
  const { objectives, interactions, core } = lms.renderCMIToJSONObject().cmi;
  assert.deepEqual(
    Object.values(objectives).map(({ id, status }) => `${id} ${status}`),
    ["step passed", "gap passed", "length incomplete", "nan incomplete"],
  );
  assert.deepEqual(
    Object.values(interactions).map(({ id, student_response }) => `${id} ${student_response}`),
    ["step-solution-shown f", "gap-solution-shown t"],
  );
  assert.equal(core.lesson_location, "plane");
  assert.match(state.written.get("cmi.core.session_time") ?? "", /^00:00:0\d$/);
  book.add({ passed: EXERCISES });
  book.send();
  assert.deepEqual(marks(), ["completed", "100"]);
  assert.deepEqual(state.errors, []);
});

test("with no exercise it is completed by reading every part", () => {
  const { book, marks } = course({}, { suspend_data: '{"version":1,"passed":[],"read":["two"]}' }, []);
  book.send();
  assert.deepEqual(marks(), ["incomplete", ""]);
  book.add({ read: ["one"] });
  book.send();
  assert.deepEqual(marks(), ["completed", ""]);
});

test("the release's record resumes, and is not lowered by there being more exercises", () => {
  const suspend_data = '{"version":1,"passed":["length","tilt"]}';
  const { book, lms, marks } = course({ lesson_status: "completed", score: { raw: "63" } }, { suspend_data });
  book.add({ passed: ["nan"] });
  book.send();
  assert.deepEqual(marks(), ["completed", "63"]);
  assert.deepEqual(JSON.parse(lms.cmi.suspend_data), { version: 1, passed: ["length", "tilt", "nan"] });
  book.add({ passed: ["gap"] });
  book.send();
  assert.deepEqual(marks(), ["completed", "75"]);
});

test("objectives that the course holds keep their places", () => {
  const { book, lms } = course({}, { objectives: { 0: { id: "nan", status: "passed" } } });
  book.send();
  const { objectives } = lms.renderCMIToJSONObject().cmi;
  assert.deepEqual(
    Object.values(objectives).map(({ id, status }) => `${id} ${status}`),
    ["nan passed", "step incomplete", "gap incomplete", "length incomplete"],
  );
});

for (const lesson_status of ["passed", "failed"]) {
  test(`a status of ${lesson_status} is left alone`, () => {
    const { book, state, marks } = course({ lesson_status });
    book.add({ passed: EXERCISES });
    assert.ok(book.send());
    assert.deepEqual(marks(), [lesson_status, "100"]);
    assert.ok(!state.written.has("cmi.core.lesson_status"));
  });
}

for (const core of [{ lesson_mode: "review" }, { lesson_mode: "browse" }, { credit: "no-credit" }]) {
  test(`nothing is written with ${JSON.stringify(core)}`, () => {
    const { book, state } = course(core);
    book.add({ passed: EXERCISES });
    assert.ok(!book.send());
    assert.equal(state.written.size, 0);
  });
}

for (const broken of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit"]) {
  for (const throws of [false, true]) {
    test(`a pass waits while ${broken} ${throws ? "throws" : "fails"}, and nothing held is lost`, () => {
      const fails = (call: string) => (call === broken && throws ? assert.fail() : call === broken);
      const held = { suspend_data: '{"version":1,"passed":["nan"]}' };
      const { book, lms, state, marks } = course({ score: { raw: "25" } }, held, EXERCISES, fails);
      book.add({ passed: ["gap"] });
      assert.ok(!book.send());
      state.fails = () => false;
      assert.ok(book.send());
      assert.deepEqual(marks(), ["incomplete", "50"]);
      assert.deepEqual(JSON.parse(lms.cmi.suspend_data).passed.sort(), ["gap", "nan"]);
    });
  }
}

test("a system without the optional elements still gets the mark", () => {
  const lacks = (_: string, name: string) => /objectives|interactions|lesson_mode|score\.m/.test(name);
  const { book, marks } = course({}, {}, EXERCISES, lacks);
  book.add({ passed: EXERCISES });
  assert.ok(book.send());
  assert.deepEqual(marks(), ["completed", "100"]);
});

test("after a reload that ended the session, the learner is still known and no pass is claimed", () => {
  const { book, api, state } = course();
  book.finish();
  state.fails = () => true;
  const again = new Gradebook(api, EXERCISES, []);
  again.add({ passed: ["gap"] });
  assert.equal(again.learner, "7");
  assert.ok(!again.send());
});

test("time does not wrap at a day", () => {
  assert.deepEqual([0, 25 * 3_600_000 + 2000, 1e15].map(timespan), ["00:00:00", "25:00:02", "9999:59:59"]);
});

test("a link says what will not travel", () => {
  const notes = (root: string, scorm = false, edited = false) => caveats({ root, scorm }, edited).join();
  assert.equal(notes("https://localhost.example.org/"), "");
  for (const root of ["http://127.0.0.1:8000/", "http://localhost/", "http://[::1]/", "file:///site/"]) {
    assert.match(notes(root), /only on this computer/);
  }
  assert.match(notes("http://192.168.1.4/"), /only on this network/);
  assert.match(notes("https://example.org/", true, true), /Your edit.*SCORM package/);
});
