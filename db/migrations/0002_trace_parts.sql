PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_traces` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`names` text NOT NULL,
	`numbers` blob NOT NULL
);
--> statement-breakpoint
INSERT INTO `__new_traces`("run_id", "at", "names", "numbers") SELECT "run_id", "at", "names", "numbers" FROM `traces`;--> statement-breakpoint
DROP TABLE `traces`;--> statement-breakpoint
ALTER TABLE `__new_traces` RENAME TO `traces`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
CREATE INDEX `traces_run` ON `traces` (`run_id`);