DROP TABLE `traces`;--> statement-breakpoint
CREATE TABLE `traces` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`packed` blob NOT NULL
);
--> statement-breakpoint
CREATE INDEX `traces_run` ON `traces` (`run_id`);
