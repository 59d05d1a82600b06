import { workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";
import { addLabel, setMark } from "@/lib/features/labels/store";

// A thread that writes the demo's transcripts, settings and labels.

export interface DemoJob {
  /** Null for no settings. */
  data: string | null;
  transcripts: string;
  zone: string;
}

const { data, transcripts, zone } = workerData as DemoJob;
const demo = writeDemo(transcripts, { zone });
if (data) {
  writeDemoSettings(data, demo);
  const db = openArchive(data);
  for (const { session, label, mark } of demo.trials) {
    addLabel(db, [session], label);
    setMark(db, [session], mark);
  }
  db.$client.close();
}
