CREATE TABLE `failed_analyses` (
	`session` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	`stack` text
);
--> statement-breakpoint
CREATE TABLE `owners` (
	`fact_id` integer PRIMARY KEY NOT NULL,
	`thread_id` integer,
	`better_call` text
);
--> statement-breakpoint
ALTER TABLE `threads` ADD `revision` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `fingerprints` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
DELETE FROM `unreadable_paths` WHERE `path` LIKE 'session %';
