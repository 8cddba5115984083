import assert from "node:assert/strict";
import { test } from "node:test";
import { caveats } from "../../static/js/share/caveats.ts";

test("a link says what will not travel", () => {
  const notes = (root: string, scorm = false, edited = false) => caveats({ root, scorm }, edited).join();
  assert.equal(notes("https://localhost.example.org/"), "");
  for (const root of ["http://127.0.0.1:8000/", "http://localhost/", "http://[::1]/", "file:///site/"]) {
    assert.match(notes(root), /only on this computer/);
  }
  assert.match(notes("http://192.168.1.4/"), /only on this network/);
  assert.match(notes("https://example.org/", true, true), /Your edit.*SCORM package/);
});
