import { workerData } from "node:worker_threads";
import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";

// A thread that writes the demo's transcripts and settings.

export interface DemoJob {
  /** Null for no settings. */
  data: string | null;
  transcripts: string;
  zone: string;
}

const { data, transcripts, zone } = workerData as DemoJob;
const demo = writeDemo(transcripts, { zone });
if (data) writeDemoSettings(data, demo);
