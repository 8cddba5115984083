// From hand-ins to marks, and from marks to a gradebook's file.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { HandIn } from "../../static/js/class/files.ts";
import { Gradebook } from "../../static/js/class/gradebook.ts";
import type { Task } from "../../static/js/class/lesson.ts";
import { Roster } from "../../static/js/class/roster.ts";
import { studentsOf } from "../../static/js/class/students.ts";
import { dice } from "./browser.ts";

const file = (path: string, name: string): HandIn => ({
  path,
  learners: [`${name}'s record`],
  handIn: { name, at: 1 },
  items: new Map(),
});

test("no file of one student changes the work of another, or the assignment", () => {
  const tasks = ["a", "b", "c"].map((id) => ({ id, kind: "exercise", hints: 2 }) as Task);
  const paths = [
    "work.json",
    "NAME_2026_12_30.json",
    "z.zip/same_12_345_work.json",
    "z.zip/anon_aB3xY_901_work.json",
    "z.zip/Team A_1_assignsubmission_file/work.json",
    "z.zip/Participant_NUMBER_assignsubmission_file/work.json",
    "z.zip/NAME_NUMBER_assignsubmission_file/work.json",
  ];
  for (let seed = 1; seed <= 500; seed++) {
    const roll = dice(seed);
    const handIn = (name: string): HandIn => ({
      path: paths[roll(paths.length)].replace("NAME", name).replace("NUMBER", `${roll(3)}`),
      learners: [`${name}'s record`, ...(roll(3) ? [] : ["a shared computer"])],
      handIn: { name, at: roll(9), assigned: { parts: [`${roll(3)}`], count: "both" } },
      items: new Map([[tasks[roll(3)].id, { code: `${name} ${roll(9)}`, passed: roll(2) > 0, tries: roll(9) }]]),
    });
    const roster = new Roster(tasks);
    const standing = () => {
      const rows = roster.rows.filter(({ student }) => student.name !== "zed");
      return [
        roster.assigned,
        rows.map((row) => JSON.stringify([row.student.name, tasks.map((task) => row.work(task))])).sort(),
      ];
    };
    roster.add(["ana", "bob", "ana", "cy"].map(handIn), []);
    const [before, others] = [standing(), ["zed", "zed"].map(handIn)];
    roster.add(others, []);
    assert.deepEqual(standing(), before, `seed ${seed}`);
    roster.takeOut(others[0]);
    assert.deepEqual(standing(), before, `seed ${seed}`);
  }
});

/** Gives each file's student the share that follows it. */
function filled(lines: string[], marks: [HandIn, number][], column = 0) {
  const gradebook = new Gradebook("grades.csv", new TextEncoder().encode(lines.join("\r\n")).buffer);
  const shares = new Map(marks.map(([each, share]) => [studentsOf([each])[0], share]));
  const result = gradebook.fill(gradebook.columns[column], shares);
  return {
    ...result,
    lines: result.text
      .replace(/\d{4}-\d\d-\d\dT[\d:+]+/g, "NOW")
      .trimEnd()
      .split("\r\n"),
  };
}

const inFolder = (folder: string, name: string) => file(`z.zip/${folder}_assignsubmission_file/a.json`, name);

test("Moodle's worksheet is filled in any language, the second time too, and all else stays", () => {
  const sheet = [
    "\ufeffIdentificador,Nombre,Correo,Estado,Nota,Máxima,Puede cambiarse,Envío,Calificado,Comentarios",
    'Participante7,Ana Gil,a@example.org,Enviado,,"10,00",Sí,"lunes, 1 de junio de 2026",-,"Dijo ""bien"", creo"',
    'Participante8,Bo Li,b@example.org,Enviado,"9,00","10,00",Sí,-,"lunes, 1 de junio de 2026",',
    'Participante9,Cy Ho,c@example.org,Sin entrega,,"10,00",Sí,-,-,',
  ];
  const marks: [HandIn, number][] = [
    [inFolder("Ana Gil_7", "Anita"), 2 / 3],
    [inFolder("Bo Li_8", "Bo Li"), 0.5],
    [inFolder("Di Paz_9", "Di Paz"), 1],
  ];
  const { lines, unmatched, missing, lowered } = filled(sheet, marks);
  assert.deepEqual(lines, [
    sheet[0],
    sheet[1].replace("Enviado,,", 'Enviado,"6,67",').replace(",-,", ",NOW,"),
    'Participante8,Bo Li,b@example.org,Enviado,"5,00","10,00",Sí,-,NOW,',
    sheet[3],
  ]);
  assert.deepEqual([unmatched, missing, lowered], [["Di Paz"], ["Cy Ho"], ["Bo Li"]]);
});

test("anonymous marking goes by number, and a group by name", () => {
  const anonymous = ["Id,Status,Grade,Most,Changes,Sent,Graded", "Participant 7,Sent,,100.00,Yes,-,-"];
  assert.match(filled(anonymous, [[inFolder("Participant_7", "Ana"), 1]]).lines[1], /Sent,100.00,100.00/);
  const groups = [
    "Id,Name,Email,Status,Group,Grade,Most,Changes,Sent,Graded",
    "Participant 1,Cy Ho,c@example.org,Sent,Team B,,10.00,Yes,-,-",
    "Participant 2,Ana Gil,a@example.org,Sent,Team A,,10.00,Yes,-,-",
  ];
  const { lines } = filled(groups, [[inFolder("Team A_1", "Ana Gil"), 1]]);
  assert.deepEqual([lines[1], lines[2].split(",")[5]], [groups[1], "10.00"]);
});

test("Canvas's export is filled in the chosen column, by id, and nobody gets a mark on a guess", () => {
  const sheet = [
    "Student;ID;Section;Quiz (11);Vectors (12);Current Score",
    ";;;Manual Posting;;",
    "    Points Possible;;;5,00;20,00;(read only)",
    "Gil, Ana;101;A;4,00;;80,00",
    "Li, Bo;102;A;;EX;",
    "Ho, Cy;103;A;N/A;;",
  ];
  const marks: [HandIn, number][] = [
    [file("z.zip/gil_y_ana_LATE_101_9001_a.json", "Ana"), 0.25],
    [file("z.zip/libo_102_9002_a.json", "Bo"), 1],
    [file("z.zip/hocy_103_9003_a.json", "Cy"), 1],
    [file("z.zip/hocy_103_9004_a.json", "Cy's friend"), 0],
    [file("z.zip/anon_aB3xY_901_a.json", "Di"), 1],
  ];
  const { lines, unmatched, kept } = filled(sheet, marks, 1);
  assert.deepEqual(lines[3], "Gil, Ana;101;A;4,00;5,00;80,00");
  assert.deepEqual(lines.map((line) => line.replaceAll('"', "")).toSpliced(3, 1), sheet.toSpliced(3, 1));
  assert.deepEqual([unmatched, kept], [["Cy", "Cy's friend", "Di"], ["Li, Bo"]]);
});

test("a site's further columns do not move the mark or the time, and a locked row or a scale takes none", () => {
  const sheet = [
    "Id,Name,Department,ID number,Status,Grade,Most,State,Changes,Sent,Text,Graded,Comments",
    "Participant 7,Ana Gil,,2026,Sent,,100.00,Not marked,Yes,1 June 2026 9:00,<p>hi</p>,-,",
    "Participant 8,Bo Li,,2026,Sent,50.00,100.00,Released,No,-,,-,",
  ];
  const { lines, kept } = filled(sheet, [
    [inFolder("Ana Gil_7", "Ana"), 0.5],
    [inFolder("Bo Li_8", "Bo"), 0],
  ]);
  assert.deepEqual(lines, [sheet[0], sheet[1].replace("Sent,,", "Sent,50.00,").replace(",-,", ",NOW,"), sheet[2]]);
  assert.equal(kept.length, 1);
  const onAScale = sheet.map((line) => line.replace("100.00", "Poor or good"));
  assert.throws(() => filled(onAScale, []), /on a scale/);
});

test("any other table is refused with its cause", () => {
  assert.throws(() => filled(["Name,Mark", "Ana,3"], []), /not Moodle's grading worksheet/);
});
