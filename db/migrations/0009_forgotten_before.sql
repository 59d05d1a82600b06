CREATE TABLE `standings` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`active_at` integer NOT NULL,
	`last_call_at` integer,
	`turn` integer NOT NULL,
	`origin` text NOT NULL,
	`request` text NOT NULL,
	`calls` integer NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`unproven_calls` integer NOT NULL,
	`input` integer NOT NULL,
	`cache_write` integer NOT NULL,
	`cache_write_1h` integer NOT NULL,
	`cache_read` integer NOT NULL,
	`output` integer NOT NULL,
	`cost` real NOT NULL,
	`recent_costs` blob NOT NULL,
	`main` text NOT NULL,
	`agents` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `standings_run` ON `standings` (`run_id`);--> statement-breakpoint
CREATE INDEX `standings_active` ON `standings` (`active_at`);--> statement-breakpoint
ALTER TABLE `forgotten_projects` ADD `stands_alone` integer DEFAULT false NOT NULL;--> statement-breakpoint
INSERT INTO `forgotten_projects`
SELECT entry.value, json_array(entry.value), EXISTS (SELECT 1 FROM `forgotten_sessions`), true
FROM `notes`, json_each(`notes`.value, '$.settings.forgottenProjects') entry WHERE `notes`.key = 'settings'
ON CONFLICT DO NOTHING;--> statement-breakpoint
-- Format 3 kept the paths of a forgotten project's transcripts.
INSERT OR IGNORE INTO `notes` SELECT 'erasures', 1 FROM `forgotten_sessions` LIMIT 1;
