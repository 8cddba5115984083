// The prose's own behaviour. Without script, folds still open by hand.
import { findAll } from "../dom.ts";
import type { LearnerRecord } from "../record/record.ts";
import { setUpContents } from "./contents.ts";
import { setUpFolds } from "./folds.ts";
import { setUpPinning } from "./pinning.ts";
import { setUpPredict } from "./predict.ts";
import { followReading } from "./seen.ts";

export function setUpReading(record: LearnerRecord): void {
  for (const nav of findAll(document, ".contents")) setUpContents(nav, record);
  for (const root of findAll(document, ".predict")) setUpPredict(root, record);
  setUpFolds();
  const parts = findAll(document, ".lesson main > section");
  if (parts.length) followReading(parts, record);
  setUpPinning();
}
