import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";
import { takeJob } from "./child/take-job";

// A process that writes the demo's transcripts and settings.

export interface DemoJob {
  data: string;
  transcripts: string;
  zone: string;
}

takeJob(({ data, transcripts, zone }: DemoJob) => writeDemoSettings(data, writeDemo(transcripts, { zone })));
