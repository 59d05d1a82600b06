CREATE TABLE `unwritten` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`calls` integer NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`unproven_calls` integer NOT NULL,
	`input` integer NOT NULL,
	`cache_write` integer NOT NULL,
	`cache_write_1h` integer NOT NULL,
	`cache_read` integer NOT NULL,
	`output` integer NOT NULL,
	`cost` real NOT NULL
);
--> statement-breakpoint
CREATE INDEX `unwritten_run` ON `unwritten` (`run_id`);