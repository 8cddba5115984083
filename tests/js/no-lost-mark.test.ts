// Random runs of two students at one browser, and now and then at a second, with all that can go wrong between a pass and the course.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { codeOf } from "../../static/js/record/code.ts";
import { bringIn, dice, FakeStorage, fileOf } from "./browser.ts";
import { CLIENTS, type Client, type Network, Server, type Values } from "./systems.ts";
import { IDS, visit } from "./visits.ts";

const RUNS = Number(process.env.HYPOT_RUNS ?? 150);
const STEPS = 40;
const NETWORKS: Network[] = ["up", "up", "refusing", "offline", "losing"];
const CLAIMS = fileOf(Object.fromEntries(IDS.map((id) => [id, { passed: true, tries: 9 }])));

const nameOf = (id: string) => id.replace("exercise-", "").replace("-", ":");

function assertNothingLowered(before: Values, after: Values): void {
  const [was, now] = [before, after].map((values) => new Server("", values));
  assert.ok(Number(now.mark[1]) >= Number(was.mark[1]), `the score went from ${was.mark} to ${now.mark}`);
  if (was.mark[0] === "completed") assert.equal(now.mark[0], "completed");
  for (const name of was.passed) assert.ok(now.passed.includes(name), `the pass of ${name} went`);
  const objectives = now.list("objectives", "id", "status");
  for (const row of was.list("objectives", "id", "status")) assert.ok(!/passed/.test(row) || objectives.includes(row));
}

function play(t: TestContext, client: Client, seed: number, log: string[]): void {
  const roster = dice(seed);
  const pick = <Choice>(choices: Choice[]) => choices[roster(choices.length)];
  const storage = new FakeStorage();
  const students = ["7", "8"].map((id) => ({
    id,
    server: new Server(id),
    cached: [] as Values[],
    earned: new Set(),
    home: new FakeStorage(),
  }));
  // Checked after each step, since the page would take an error inside a commit for the course's own.
  const writes: [Values, Values][] = [];
  for (const { server } of students) server.onStore = (before, after) => writes.push([before, after]);
  function checkWrites(): void {
    for (const [before, after] of writes.splice(0)) assertNothingLowered(before, after);
  }

  type Student = (typeof students)[number];
  type Tab = ReturnType<typeof visit> & { student: Student; passes: string[] };
  const tabs = new Set<Tab>();
  function open(student: Student, api: Tab["api"], cameBack = false): void {
    tabs.add({ ...visit(api, student.server, storage, undefined, cameBack), student, passes: [] });
  }
  function launch(student: Student, old?: Values): void {
    student.cached.push(student.server.values);
    open(student, client(student.server, old ?? student.server.values), Boolean(old));
  }
  /** A visit while the course is healthy. */
  function healthyVisit({ server }: Student, browser = storage, mode: Values = {}) {
    Object.assign(server, { network: "up", throwing: false });
    return visit(client(server, { ...server.values, ...mode }), server, browser);
  }
  const closeAll = (student: Student) => [...tabs].filter((tab) => tab.student === student).forEach(close);
  /** A pass is owed once the course has said whose it is. */
  function notePasses(): void {
    for (const { record, student, passes } of tabs) for (const id of record.store ? passes : []) student.earned.add(id);
  }
  function close(tab: Tab): void {
    tab.course.leave();
    notePasses();
    tabs.delete(tab);
  }

  const anywhere: Record<string, (student: Student) => void> = {
    launch: (student) => launch(student),
    back(student) {
      if (student.cached.length) launch(student, pick(student.cached));
    },
    network: ({ server }) => Object.assign(server, { network: pick(NETWORKS) }),
    throwing: ({ server }) => Object.assign(server, { throwing: roster(3) === 0 }),
    look(student) {
      const { requests } = student.server;
      const { course, pass } = healthyVisit(student, storage, { "cmi.core.lesson_mode": pick(["browse", "review"]) });
      pass(pick(IDS));
      course.leave();
      assert.equal(student.server.requests, requests);
    },
    reset(student) {
      closeAll(student);
      checkWrites();
      student.server.reset();
      student.earned.clear();
      student.cached.length = 0;
      const { course } = healthyVisit(student);
      assert.equal(student.server.mark[1], "");
      course.settleEarlier(false);
      course.leave();
    },
    workAtHome(student) {
      t.mock.timers.tick(6 * 60_000);
      const [{ course, pass }, id] = [healthyVisit(student, student.home), pick(IDS)];
      course.settleEarlier(false);
      pass(id);
      student.earned.add(id);
      course.leave();
    },
    wait: () => t.mock.timers.tick(pick([1000, 20_000, 20 * 60_000])),
  };
  const inATab: Record<string, (tab: Tab) => void> = {
    pass(tab) {
      const id = pick(IDS);
      tab.record.typed(id, `# ${tab.student.id}`);
      tab.pass(id);
      tab.passes.push(id);
    },
    fail: ({ record }) => record.tried(pick(IDS), { passed: false }),
    scroll: ({ course }) => course.moveTo(pick(["one", "two"])),
    importClaims: ({ record }) => bringIn(record, CLAIMS),
    hearOtherTabs: ({ record }) => record.refresh(), // a frozen tab hears late, or never
    close,
    reloadFrame(tab) {
      close(tab);
      open(tab.student, tab.api);
    },
  };

  launch(students[0]);
  for (let step = 0; step < STEPS; step++) {
    const [tab, student] = [pick([...tabs]), pick([students[0], ...students])];
    const name = pick(Object.keys(tab && roster(5) < 3 ? inATab : anywhere));
    if (name in inATab) inATab[name](tab);
    else anywhere[name](student);
    log.push(name in inATab ? `${name} in tab ${[...tabs].indexOf(tab)}` : `${name} for ${student.id}`);
    notePasses();
    checkWrites();
  }
  for (const tab of [...tabs]) close(tab);

  for (const student of students) {
    const { id, server, earned } = student;
    const { record, course } = healthyVisit(student);
    course.settleEarlier(true); // where every commit was lost, the page has to ask
    assert.deepEqual(
      server.passed.sort(),
      IDS.filter((each) => earned.has(each))
        .map(nameOf)
        .sort(),
    );
    const status = earned.size === IDS.length ? "completed" : "incomplete";
    assert.deepEqual(server.mark, [status, earned.size ? `${(100 * earned.size) / IDS.length}` : ""]);
    const columns = server.list("interactions", "student_response").slice(0, IDS.length);
    assert.deepEqual(
      columns.map((words) => words.startsWith("passed")),
      IDS.map((each) => earned.has(each)),
    );
    for (const item of record.items().values()) assert.equal(codeOf(item) ?? `# ${id}`, `# ${id}`);
    course.leave();
  }
  checkWrites();
}

for (const [name, client] of CLIENTS) {
  test(`${name}: after one healthy visit the course holds just the passes that were earned, and never held more`, (t) => {
    t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
    for (let seed = 1; seed <= RUNS; seed++) {
      const log: string[] = [];
      try {
        play(t, client, seed, log);
      } catch (cause) {
        throw new Error(`Seed ${seed}: ${(cause as Error).message}\n${log.join(", ")}`, { cause });
      }
    }
  });
}
