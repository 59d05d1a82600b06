CREATE TABLE `context_items` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`kind` text NOT NULL,
	`tool` text,
	`subject` text,
	`times` integer NOT NULL,
	`turn` integer NOT NULL,
	`tokens` integer NOT NULL,
	`raw` integer NOT NULL,
	`weighted` integer NOT NULL,
	`cost` real NOT NULL
);
--> statement-breakpoint
CREATE INDEX `context_items_run` ON `context_items` (`run_id`);--> statement-breakpoint
DROP TABLE `loads`;