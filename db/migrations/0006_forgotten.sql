CREATE TABLE `forgotten_files` (
	`id` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `forgotten_projects` (
	`entry` text PRIMARY KEY NOT NULL,
	`folders` text NOT NULL,
	`has_matched` integer NOT NULL
);
