DROP TABLE `loads`;--> statement-breakpoint
DROP TABLE `traces`;--> statement-breakpoint
CREATE TABLE `alerts` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`session` text,
	`turn` integer,
	`run` integer,
	`figures` text NOT NULL,
	`since` integer NOT NULL,
	`open_until` integer NOT NULL,
	`is_closed` integer DEFAULT false NOT NULL,
	`is_dismissed` integer DEFAULT false NOT NULL,
	`send_at` integer,
	`send_tries` integer DEFAULT 0 NOT NULL,
	`send_fault` text
);--> statement-breakpoint
CREATE INDEX `alerts_open_until` ON `alerts` (`open_until`);--> statement-breakpoint
CREATE INDEX `alerts_closed` ON `alerts` (`is_closed`);--> statement-breakpoint
CREATE TABLE `edits` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`turn` integer NOT NULL,
	`commits` integer NOT NULL,
	`lines_added` integer NOT NULL,
	`lines_removed` integer NOT NULL
);--> statement-breakpoint
CREATE INDEX `edits_run` ON `edits` (`run_id`);--> statement-breakpoint
CREATE TABLE `pull_requests` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`turn` integer NOT NULL,
	`url` text NOT NULL
);--> statement-breakpoint
CREATE INDEX `pull_requests_run` ON `pull_requests` (`run_id`);--> statement-breakpoint
CREATE TABLE `context_items` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`kind` text NOT NULL,
	`tool` text,
	`subject` text,
	`times` integer NOT NULL,
	`turn` integer NOT NULL,
	`tokens` integer NOT NULL,
	`raw` integer NOT NULL,
	`weighted` integer NOT NULL,
	`cost` real NOT NULL
);--> statement-breakpoint
CREATE INDEX `context_items_run` ON `context_items` (`run_id`);--> statement-breakpoint
CREATE TABLE `failed_analyses` (
	`session` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	`stack` text
);--> statement-breakpoint
CREATE TABLE `forgotten_files` (
	`id` integer PRIMARY KEY NOT NULL
);--> statement-breakpoint
CREATE TABLE `forgotten_projects` (
	`entry` text PRIMARY KEY NOT NULL,
	`folders` text NOT NULL,
	`has_matched` integer NOT NULL,
	`stands_alone` integer DEFAULT false NOT NULL
);--> statement-breakpoint
CREATE TABLE `owners` (
	`fact_id` integer PRIMARY KEY NOT NULL,
	`thread_id` integer,
	`better_call` text
);--> statement-breakpoint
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
);--> statement-breakpoint
CREATE INDEX `job_runs_run` ON `job_runs` (`run_id`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`key` text PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL
);--> statement-breakpoint
CREATE TABLE `labels` (
	`session` text NOT NULL,
	`label` text NOT NULL,
	PRIMARY KEY(`session`, `label`)
);--> statement-breakpoint
CREATE INDEX `labels_label` ON `labels` (`label`);--> statement-breakpoint
CREATE TABLE `marks` (
	`session` text PRIMARY KEY NOT NULL,
	`mark` text NOT NULL
);--> statement-breakpoint
CREATE TABLE `standings` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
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
);--> statement-breakpoint
CREATE INDEX `standings_run` ON `standings` (`run_id`);--> statement-breakpoint
CREATE INDEX `standings_active` ON `standings` (`active_at`);--> statement-breakpoint
CREATE TABLE `plan_readings` (
	`at` integer NOT NULL,
	`session` text NOT NULL,
	`name` text NOT NULL,
	`window_minutes` integer NOT NULL,
	`used_percent` real NOT NULL,
	`resets_at` integer,
	PRIMARY KEY(`at`, `session`, `name`)
);--> statement-breakpoint
CREATE TABLE `unwritten` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`branch` text DEFAULT '(none)' NOT NULL,
	`calls` integer NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`unproven_calls` integer NOT NULL,
	`input` integer NOT NULL,
	`cache_write` integer NOT NULL,
	`cache_write_1h` integer NOT NULL,
	`cache_read` integer NOT NULL,
	`output` integer NOT NULL,
	`cost` real NOT NULL
);--> statement-breakpoint
CREATE INDEX `unwritten_run` ON `unwritten` (`run_id`);--> statement-breakpoint
CREATE TABLE `traces` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`packed` blob NOT NULL
);--> statement-breakpoint
CREATE INDEX `traces_run` ON `traces` (`run_id`);--> statement-breakpoint
ALTER TABLE `spend` ADD `turn` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `spend` ADD `last_call_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `launches` DROP COLUMN `lower_cost`;--> statement-breakpoint
ALTER TABLE `launches` DROP COLUMN `lower_model`;--> statement-breakpoint
ALTER TABLE `threads` ADD `revision` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `fingerprints` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `files` RENAME COLUMN `parser_state` TO `cursor`;--> statement-breakpoint
UPDATE `files` SET `cursor` = '{"position":' || json_object('offset', `offset`, 'line', `line`, 'checksum', `checksum`)
  || ',"state":' || `cursor` || ',"clock":' || `clock` || '}';--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `offset`;--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `line`;--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `checksum`;--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `clock`;--> statement-breakpoint
ALTER TABLE `files` ADD `has_calls` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `files` ADD `records_since_call` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `launches` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `repeats` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `cache_misses` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `call_sizes` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `compactions` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `prefix_parts` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `reads` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `quotas` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `turns` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `carried` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `hook_blocks` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `inventories` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `uses` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `events` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `ledger` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `spend` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `touches` ADD `branch` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `job` text DEFAULT '(none)' NOT NULL;--> statement-breakpoint
ALTER TABLE `runs` ADD `job_key` text;--> statement-breakpoint
ALTER TABLE `runs` ADD `description_pattern` integer;--> statement-breakpoint
ALTER TABLE `runs` ADD `error` text;--> statement-breakpoint
CREATE INDEX `runs_job_key` ON `runs` (`job_key`) WHERE "runs"."job_key" is not null;--> statement-breakpoint
ALTER TABLE `turns` ADD `error` text;--> statement-breakpoint
-- The settings that the archive was last brought in line with become its last good ones.
INSERT INTO notes (key, value)
SELECT 'settings', json_object('revision', 1, 'settings', json_object(
  'prices', derived.value ->> '$' -> '$[2]',
  'forgottenProjects', derived.value ->> '$' -> '$[3]',
  'projectNames', json(coalesce((SELECT value ->> '$' -> '$[0]' FROM notes WHERE key = 'namedWith'), '{}')),
  'storeRequestText', json(coalesce((SELECT value FROM notes WHERE key = 'keepsRequestText'), 'true'))
))
FROM notes derived WHERE derived.key = 'derivedWith';--> statement-breakpoint
DELETE FROM `unreadable_paths` WHERE `path` LIKE 'session %';--> statement-breakpoint
INSERT INTO `forgotten_projects`
SELECT entry.value, json_array(entry.value), EXISTS (SELECT 1 FROM `forgotten_sessions`), true
FROM `notes`, json_each(`notes`.value, '$.settings.forgottenProjects') entry WHERE `notes`.key = 'settings'
ON CONFLICT DO NOTHING;--> statement-breakpoint
-- Format 3 kept the paths of a forgotten project's transcripts.
INSERT OR IGNORE INTO `notes` SELECT 'erasures', 1 FROM `forgotten_sessions` LIMIT 1;
