CREATE TABLE `edits` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`turn` integer NOT NULL,
	`commits` integer NOT NULL,
	`lines_added` integer NOT NULL,
	`lines_removed` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `edits_run` ON `edits` (`run_id`);--> statement-breakpoint
CREATE TABLE `pull_requests` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`turn` integer NOT NULL,
	`url` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `pull_requests_run` ON `pull_requests` (`run_id`);