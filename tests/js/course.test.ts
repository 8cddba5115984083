// The rules for marks, one case each. no-lost-mark.test.ts mixes them at random.
import assert from "node:assert/strict";
import { beforeEach, type TestContext, test } from "node:test";
import { timespan } from "../../static/js/course/api.ts";
import { type Progress, readProgress, writeProgress } from "../../static/js/course/progress.ts";
import { codeOf } from "../../static/js/record/code.ts";
import { TENTHS } from "../../static/js/record/parts.ts";
import { FakeStorage } from "./browser.ts";
import { CLIENTS, type Client, faults, moodle, type Network, Server, scormAgain, type Values } from "./systems.ts";
import { assignmentOf, IDS, visit } from "./visits.ts";

const MINUTE = 60_000;

beforeEach((t) => (t as TestContext).mock.timers.enable({ apis: ["setTimeout", "Date"] }));

function classroom(client: Client, values: Values = {}, assignment = assignmentOf(IDS)) {
  const [server, storage] = [new Server("7", values), new FakeStorage()];
  const launch = (browser = storage, page = server.values) => visit(client(server, page), server, browser, assignment);
  return { server, storage, launch };
}

for (const [name, client] of CLIENTS) {
  test(`${name}: each item has its own column, in words, and the released ones follow`, (t) => {
    const { server, launch } = classroom(client);
    faults.length = 0;
    const { record, pass, course } = launch();
    assert.deepEqual(server.mark, ["incomplete", ""]);
    record.add("exercise-nan", { hints: 4, shown: true });
    pass("exercise-nan", "exercise-step");
    record.add("exercise-step", { hints: 2 });
    record.add("practice-step", { hints: 2 });
    for (let n = 0; n < 4; n++) record.tried("practice-step", { passed: false });
    course.moveTo("two");
    t.mock.timers.tick(1000);
    assert.deepEqual(server.list("interactions", "id", "student_response"), [
      "exercise-step: passed, 1 try",
      "practice-step: not yet, 4 tries, 2 hints",
      "exercise-gap: not started",
      "exercise-nan: passed, 1 try, 3 hints, solution shown",
      "step-solution-shown: f",
      "gap-solution-shown: ",
      "nan-solution-shown: t",
    ]);
    const objectives = ["step: passed", "practice-step: incomplete", "gap: incomplete", "nan: passed"];
    assert.deepEqual(server.list("objectives", "id", "status"), objectives);
    assert.deepEqual([...server.mark, server.values["cmi.core.lesson_location"]], ["incomplete", "50", "two"]);
    assert.deepEqual(faults, []);
  });

  for (const network of ["refusing", "offline"] as const) {
    test(`${name}: a pass made while ${network} arrives, with its score, once the course is back`, (t) => {
      const { server, launch } = classroom(client);
      const { pass, course } = launch();
      server.network = network;
      pass(...IDS);
      t.mock.timers.tick(MINUTE);
      assert.deepEqual([course.deliveryOf(IDS[0]), course.completion], ["unsent", "unsent"]);
      server.network = "up";
      t.mock.timers.tick(MINUTE);
      assert.deepEqual([server.mark, server.passed.length], [["completed", "100"], 4]);
      assert.deepEqual([course.completion, launch().course.completion], ["sent", "recorded"]);
    });
  }

  test(`${name}: a score that was lost without a word is sent at the next launch, though the pass got there`, () => {
    const { server, launch } = classroom(client);
    const { pass, course } = launch();
    server.network = "losing";
    pass(IDS[0]);
    server.network = "up";
    course.leave();
    assert.deepEqual(server.passed, ["step"]);
    launch(new FakeStorage());
    assert.deepEqual(server.mark, ["incomplete", "25"]);
  });

  test(`${name}: a mark that went out while the server could not be reached is in doubt, until a later one is not`, async () => {
    const { server, launch } = classroom(client);
    const { pass, course } = launch();
    async function deliveriesAfter(network: Network, ...ids: string[]): Promise<string> {
      server.network = network;
      pass(...ids);
      await new Promise(setImmediate);
      return [...IDS.map((id) => course.deliveryOf(id)), course.completion].join(" ");
    }
    await deliveriesAfter("up", IDS[0]);
    assert.equal(await deliveriesAfter("losing", IDS[1]), "sent doubtful unsent unsent unsent");
    assert.equal(await deliveriesAfter("up", IDS[2]), "sent sent sent unsent unsent");
    assert.equal(await deliveriesAfter("losing", IDS[3]), "sent sent sent doubtful doubtful");
  });

  test(`${name}: a page with nothing new commits nothing, and a long idle one neither bookmarks nor finishes`, (t) => {
    const { server, launch } = classroom(client);
    const idle = launch();
    launch().pass(IDS[0]);
    launch(new FakeStorage()).pass(...IDS);
    const { requests } = server;
    launch();
    idle.record.refresh();
    t.mock.timers.tick(6 * MINUTE);
    idle.course.noteActivity();
    idle.course.moveTo("two");
    t.mock.timers.tick(MINUTE);
    idle.course.leave();
    assert.deepEqual([server.requests, server.mark], [requests, ["completed", "100"]]);
  });

  test(`${name}: an API that throws at launch hides nothing for good, and that visit's work is kept`, (t) => {
    const { server, launch } = classroom(client);
    const first = launch();
    first.record.startOver();
    first.record.typed(IDS[0], "before");
    first.pass(IDS[0]);
    server.throwing = true;
    const { record, pass, course } = launch();
    record.typed(IDS[2], "meanwhile");
    pass(IDS[2]);
    assert.equal(course.state, "silent");
    let shown: string | undefined;
    record.watch(IDS[0], (item) => {
      shown = codeOf(item);
    });
    server.throwing = false;
    t.mock.timers.tick(MINUTE);
    assert.deepEqual([shown, server.mark], ["before", ["incomplete", "50"]]);
    assert.equal(codeOf(launch().record.get(IDS[2])), "meanwhile");
  });

  test(`${name}: after a reload of the frame alone, a pass is sent, or waits for the next session`, () => {
    const { server, storage, launch } = classroom(client);
    const first = launch();
    first.course.leave();
    const { pass, course } = visit(first.api, server, storage);
    pass(IDS[0]);
    assert.deepEqual([course.state, server.passed], client === moodle ? ["ended", []] : ["current", ["step"]]);
    launch();
    assert.deepEqual(server.mark, ["incomplete", "25"]);
  });

  test(`${name}: Start over takes nothing from the course`, () => {
    const { server, launch } = classroom(client);
    const { pass, record, course } = launch();
    pass(...IDS);
    record.startOver();
    course.leave();
    assert.deepEqual([server.mark, server.passed.length], [["completed", "100"], 4]);
  });

  for (const belong of [true, false, undefined]) {
    test(`${name}: an empty attempt gets no score by being opened, and keeps the code. Answer: ${belong}`, () => {
      const { server, launch } = classroom(client);
      const first = launch();
      first.record.typed(IDS[0], "mine");
      first.pass(IDS[0], IDS[1]);
      first.course.leave();
      server.reset();
      launch().course.leave();
      assert.deepEqual(server.mark, ["", ""]);
      const { course, record, pass } = launch();
      assert.deepEqual([course.earlierPasses, record.get(IDS[0]).passed], [2, undefined]);
      if (belong !== undefined) course.settleEarlier(belong);
      pass(IDS[2]);
      const later = launch();
      assert.deepEqual(server.mark, ["incomplete", belong ? "75" : "25"]);
      assert.deepEqual(
        [codeOf(later.record.get(IDS[0])), later.course.earlierPasses],
        ["mine", belong === undefined ? 2 : 0],
      );
    });
  }

  test(`${name}: another activity with the same items gets none of this one's passes, and asks nothing`, () => {
    const { storage, launch } = classroom(client);
    const other = Object.assign(new Server("7"), { activity: "/week2/" });
    const open = () => visit(client(other, other.values), other, storage);
    const early = open();
    launch().pass(...IDS);
    early.course.leave();
    assert.deepEqual([open().course.earlierPasses, other.mark, other.passed], [0, ["incomplete", ""], []]);
  });

  test(`${name}: a page that was left open does not lower what was earned elsewhere, and loses no pass`, (t) => {
    const { server, launch } = classroom(client);
    const atSchool = launch();
    launch(new FakeStorage()).pass(IDS[0], IDS[1]);
    atSchool.course.moveTo("two");
    t.mock.timers.tick(6 * MINUTE);
    atSchool.pass(IDS[2]);
    assert.equal(atSchool.course.state, "paused");
    atSchool.course.leave();
    assert.deepEqual([server.mark[1], server.passed.length], ["50", 2]);
    const { pass, course } = launch();
    assert.equal(server.mark[1], "75");
    t.mock.timers.tick(6 * MINUTE);
    pass(IDS[3]); // a full score can lower nothing
    assert.deepEqual([course.state, server.mark[1]], ["current", "100"]);
  });

  test(`${name}: after a pause, the student can say that they worked nowhere else`, (t) => {
    const { server, launch } = classroom(client);
    const { pass, course } = launch();
    t.mock.timers.tick(6 * MINUTE);
    pass(IDS[0]);
    course.sendAnyway();
    assert.equal(server.mark[1], "25");
  });
}

test("the record of the last release goes on whole in its attempt, and is only offered to an empty one", () => {
  const stored = { "hypot2@7/exercise-gap": '{"version":2,"passed":true,"tries":3}' };
  for (const [data, passed, asked] of [
    ['{"version":1,"passed":[],"commits":1}', ["gap"], 0],
    ["", [], 1],
  ] as const) {
    const { server, launch } = classroom(moodle, { "cmi.suspend_data": data });
    assert.deepEqual([launch(new FakeStorage(stored)).course.earlierPasses, server.passed], [asked, passed]);
  }
});

test("a full storage does not keep a new attempt's passes from the course", () => {
  const { server, storage, launch } = classroom(moodle);
  launch().pass(IDS[0]);
  server.reset();
  storage.full = true;
  launch().pass(IDS[1]);
  assert.deepEqual(server.passed, ["practice:step"]);
});

test("Moodle: passes that a page on another computer wrote over are found in the objectives", () => {
  const { server, launch } = classroom(moodle);
  const atSchool = launch();
  launch(new FakeStorage()).pass(IDS[0], IDS[1], IDS[2]);
  atSchool.pass(IDS[3]);
  assert.deepEqual(server.passed, ["nan"]);
  launch();
  assert.deepEqual([server.mark, server.passed.length], [["completed", "100"], 4]);
});

test("a package counts code, practice or both, and keeps the passes that it does not count", () => {
  for (const [counts, score, columns] of [
    [/exercise/, "33", 6],
    [/practice/, "100", 1],
    [/./, "50", 7],
  ] as const) {
    const { server, launch } = classroom(moodle, {}, assignmentOf(IDS, counts));
    launch().pass(IDS[0], IDS[1]);
    launch().course.leave();
    assert.deepEqual([server.mark[1], server.list("interactions", "id").length], [score, columns]);
    assert.deepEqual(server.passed, ["step", "practice:step"]);
  }
});

test("practice and reading go on from where they were, on another computer", (t) => {
  const { server, launch } = classroom(moodle, {}, assignmentOf(IDS, /nothing/));
  const { record } = launch();
  record.tried("practice-step", { passed: false, counts: { asked: 3, right: 2 } });
  record.add("part-one", { seen: TENTHS });
  record.add("part-two", { seen: TENTHS.slice(0, 6) });
  t.mock.timers.tick(1000);
  assert.deepEqual(server.mark, ["incomplete", ""]);
  const elsewhere = launch(new FakeStorage()).record;
  assert.deepEqual(elsewhere.get("practice-step"), { tries: 1, counts: { asked: 3, right: 2 } });
  elsewhere.add("part-two", { seen: TENTHS.slice(6) });
  assert.deepEqual(server.mark, ["completed", ""]);
});

test("suspend data holds all of 30 items, and gives up details before passes", () => {
  const item = { shown: true, tries: 99, hints: 12, hintsAtPass: 12, counts: { asked: 99, right: 3 } } as const;
  const lesson = (count: number): Progress =>
    new Map(Array.from({ length: count }, (_, n) => [`practice-topic-${n}`, n ? { passed: true, ...item } : item]));
  assert.deepEqual(readProgress(writeProgress(lesson(30), 1)).progress, lesson(30));
  const crowded = writeProgress(lesson(90), 1);
  const { progress } = readProgress(crowded);
  assert.ok(crowded.length <= 4096);
  assert.deepEqual([progress.size, progress.get("practice-topic-0")], [90, item]);
});

test("a held mark is not lowered by there being more exercises, and held objectives keep their places", () => {
  const { server, launch } = classroom(scormAgain, {
    "cmi.core.lesson_status": "completed",
    "cmi.core.score.raw": "63",
    "cmi.suspend_data": '{"version":1,"passed":["gap","tilt"]}',
    "cmi.objectives.0.id": "nan",
    "cmi.objectives.0.status": "passed",
  });
  const { pass } = launch();
  assert.deepEqual(server.mark, ["completed", "63"]);
  pass(IDS[0]);
  assert.deepEqual([...server.mark, ...server.passed], ["completed", "75", "gap", "nan", "step", "tilt"]);
  assert.deepEqual(server.list("objectives", "id", "status").slice(0, 2), ["nan: passed", "step: passed"]);
});

test("a status of passed or failed is left alone", () => {
  for (const status of ["passed", "failed"]) {
    const { server, launch } = classroom(scormAgain, { "cmi.core.lesson_status": status });
    launch().pass(...IDS);
    assert.deepEqual(server.mark, [status, "100"]);
  }
});

test("a pass in review, browse or no-credit mode is not sent, then or later, but its code is kept", (t) => {
  for (const [name, value] of [
    ["lesson_mode", "review"],
    ["lesson_mode", "browse"],
    ["credit", "no-credit"],
  ]) {
    const { server, storage, launch } = classroom(moodle);
    const { record, pass, course } = launch(storage, { ...server.values, [`cmi.core.${name}`]: value });
    record.typed(IDS[0], "mine");
    pass(IDS[0]);
    t.mock.timers.tick(MINUTE);
    course.leave();
    assert.equal(server.requests, 0);
    assert.deepEqual([codeOf(launch().record.get(IDS[0])), server.passed], ["mine", []]);
  }
});

for (const broken of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit"] as const) {
  test(`a pass waits while ${broken} fails, and nothing held is lost`, (t) => {
    const server = new Server("7", { "cmi.suspend_data": '{"version":1,"passed":["nan"]}' });
    const working = scormAgain(server, server.values);
    const api = { ...working, [broken]: () => (broken === "LMSGetValue" ? "" : "false"), LMSGetLastError: () => "101" };
    const { pass, course } = visit(api, server, new FakeStorage());
    pass("exercise-gap");
    assert.equal(course.deliveryOf("exercise-gap"), "unsent");
    Object.assign(api, working);
    t.mock.timers.tick(MINUTE);
    assert.deepEqual([...server.mark, ...server.passed], ["incomplete", "50", "gap", "nan"]);
  });
}

test("a system that lacks the optional elements, and names nobody still gets the mark", () => {
  const [server, storage] = [new Server(""), new FakeStorage()];
  const api = scormAgain(server, server.values);
  const { LMSSetValue } = api;
  api.LMSSetValue = (name, value) =>
    /objectives|interactions|score\.m/.test(name) ? "false" : LMSSetValue(name, value);
  visit(api, server, storage).pass(...IDS);
  assert.deepEqual(server.mark, ["completed", "100"]);
  const next = new Server("");
  const { record, course } = visit(scormAgain(next, next.values), next, storage);
  assert.deepEqual([record.get(IDS[0]), course.earlierPasses], [{}, 0]);
});

test("time does not wrap at a day", () => {
  assert.deepEqual([0, 25 * 3_600_000 + 2000, 1e15].map(timespan), ["00:00:00", "25:00:02", "9999:59:59"]);
});
