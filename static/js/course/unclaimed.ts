// Work that is done before a course has said who the student is. Each visit keeps its own, until somebody claims it.
import { attempt } from "../attempt.ts";
import { choices, element } from "../dom.ts";
import { putUnderTitle } from "../page/masthead.ts";
import { hash } from "../record/hash.ts";
import { LEARNER, type LearnerRecord } from "../record/record.ts";
import { keysIn, RecordStore } from "../record/store.ts";
import { site } from "../site.js";
import { dateAndTime, tr } from "../tr.ts";
import { findApi } from "./api.ts";

const MARK = `?${hash(location.pathname)}.`;

const storeOf = (began: string) =>
  new RecordStore(() => localStorage, site.lesson, { id: "", forCredit: true }, MARK + began);

/** Returns a function to call whenever the record may have been given the student's own store. */
export function keepUnclaimed(record: LearnerRecord): () => void {
  const keys = attempt(() => keysIn(localStorage)) ?? [];
  const visits = new Set(keys.flatMap((key) => key.split(MARK)[1]?.split("/")[0] ?? []));
  const own = storeOf(`${Date.now()}`);
  const notes = element("div");
  let offeredTo: RecordStore | undefined;
  record.saveTo(own);
  putUnderTitle(notes);

  function offer(id: string, store: RecordStore, words: string): HTMLElement[] {
    if (!store.hasWork || record.get(LEARNER).counts?.[id]) return [];
    const note = element("p", { className: "note" }, words);
    const claim = () => {
      record.addAll(store.items());
      if (store.student && !record.store?.problem) store.erase();
      note.remove();
    };
    const decline = () => {
      record.add(LEARNER, { counts: { [id]: 1 } });
      note.remove();
    };
    note.append(choices([tr("Yes, it is mine"), claim], [tr("No, leave it"), decline]));
    return [note];
  }

  function offerVisit(began: string): HTMLElement[] {
    const time = dateAndTime(Number(began));
    const words = tr("Work was done in this browser on {time}, while no course was answering. Is it yours?", { time });
    return offer(began, storeOf(began), words);
  }

  for (const began of visits) if (!storeOf(began).hasWork) storeOf(began).erase();
  return () => {
    const { store } = record;
    if (store === offeredTo) return;
    offeredTo = store;
    if (store !== own && !store?.problem) own.erase();
    notes.replaceChildren(...(store?.student?.forCredit ? [...visits].flatMap(offerVisit) : []));
    // Earlier releases saved here when a package found no course.
    const outside = new RecordStore(() => localStorage, site.lesson);
    if (!findApi())
      notes.append(...offer("outside", outside, tr("This browser holds work from outside a course. Is it yours?")));
  };
}
