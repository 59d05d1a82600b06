import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";
import { takeJob } from "./child/take-job";

// A process that writes the demo's transcripts and settings.

export interface DemoJob {
  /** Null for no settings. */
  data: string | null;
  transcripts: string;
  zone: string;
}

takeJob(({ data, transcripts, zone }: DemoJob) => {
  const demo = writeDemo(transcripts, { zone });
  if (data) writeDemoSettings(data, demo);
});
