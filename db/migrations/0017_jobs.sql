CREATE TABLE `job_runs` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`pattern` integer NOT NULL,
	`name` text NOT NULL,
	`ended_at` integer NOT NULL,
	`error` text,
	`is_unfinished` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `job_runs_run` ON `job_runs` (`run_id`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`key` text PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `runs` ADD `job` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `job_key` text;--> statement-breakpoint
ALTER TABLE `runs` ADD `description_pattern` integer;--> statement-breakpoint
ALTER TABLE `runs` ADD `error` text;--> statement-breakpoint
CREATE INDEX `runs_job_key` ON `runs` (`job_key`) WHERE "runs"."job_key" is not null;--> statement-breakpoint
ALTER TABLE `turns` ADD `error` text;