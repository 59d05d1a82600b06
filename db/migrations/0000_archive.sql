CREATE TABLE `launches` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`bounded` integer,
	`stop_condition` text,
	`output_budget` text,
	`time_budget` text,
	`output_limit` real,
	`output_unit` text,
	`time_limit_ms` integer,
	`report_tokens` integer,
	`report_words` integer,
	`report_lines` integer,
	`over_output` integer,
	`over_time` integer,
	`prefix_cost` real NOT NULL,
	`lower_cost` real NOT NULL,
	`lower_model` text,
	`fan_out` integer,
	`question` integer
);
--> statement-breakpoint
CREATE INDEX `launches_run` ON `launches` (`run_id`);--> statement-breakpoint
CREATE TABLE `repeats` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`kind` text NOT NULL,
	`target` text,
	`agents` integer NOT NULL,
	`calls` integer NOT NULL,
	`tokens` integer NOT NULL,
	`cost` real NOT NULL,
	`repeated_by` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `repeats_run` ON `repeats` (`run_id`);--> statement-breakpoint
CREATE TABLE `cache_misses` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`turn` integer NOT NULL,
	`cause` text NOT NULL,
	`reason` text,
	`pause_ms` integer NOT NULL,
	`tokens` integer NOT NULL,
	`weighted` real NOT NULL,
	`cost` real NOT NULL
);
--> statement-breakpoint
CREATE INDEX `cache_misses_run` ON `cache_misses` (`run_id`);--> statement-breakpoint
CREATE TABLE `call_sizes` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`context_window` integer,
	`calls` blob NOT NULL
);
--> statement-breakpoint
CREATE INDEX `call_sizes_run` ON `call_sizes` (`run_id`);--> statement-breakpoint
CREATE TABLE `compactions` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`turn` integer NOT NULL,
	`trigger` text,
	`tokens_before` integer,
	`tokens_after` integer,
	`measured` integer NOT NULL,
	`raw` real NOT NULL,
	`weighted` real NOT NULL,
	`cost` real
);
--> statement-breakpoint
CREATE INDEX `compactions_run` ON `compactions` (`run_id`);--> statement-breakpoint
CREATE TABLE `loads` (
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
CREATE INDEX `loads_run` ON `loads` (`run_id`);--> statement-breakpoint
CREATE TABLE `prefix_parts` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`system` integer,
	`tools` integer,
	`instructions` integer,
	`skill` integer,
	`mcp` integer,
	`agents` integer
);
--> statement-breakpoint
CREATE INDEX `prefix_parts_run` ON `prefix_parts` (`run_id`);--> statement-breakpoint
CREATE TABLE `reads` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`is_file` integer NOT NULL,
	`target` text NOT NULL,
	`whole` integer NOT NULL,
	`lines_from_top` integer NOT NULL,
	`repeat` integer NOT NULL,
	`file_lines` integer,
	`turn` integer NOT NULL,
	`tokens` integer NOT NULL,
	`raw` integer NOT NULL,
	`weighted` integer NOT NULL,
	`cost` real NOT NULL
);
--> statement-breakpoint
CREATE INDEX `reads_run` ON `reads` (`run_id`);--> statement-breakpoint
CREATE TABLE `claims` (
	`fact_id` integer PRIMARY KEY NOT NULL,
	`thread_id` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `files` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`path` text NOT NULL,
	`status` text NOT NULL,
	`source` text NOT NULL,
	`client` text NOT NULL,
	`size` integer NOT NULL,
	`modified_at` integer NOT NULL,
	`offset` integer NOT NULL,
	`line` integer NOT NULL,
	`checksum` integer NOT NULL,
	`clock` integer NOT NULL,
	`parser_version` integer NOT NULL,
	`parser_state` text NOT NULL,
	`unknown_types` text NOT NULL,
	`skipped_lines` integer NOT NULL,
	`imported_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `files_path` ON `files` (`path`) WHERE status != 'replaced';--> statement-breakpoint
CREATE TABLE `forgotten_sessions` (
	`session` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notes` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `packs` (
	`id` integer PRIMARY KEY NOT NULL,
	`thread_id` integer NOT NULL,
	`file_id` integer NOT NULL,
	`facts` blob NOT NULL
);
--> statement-breakpoint
CREATE INDEX `packs_thread` ON `packs` (`thread_id`);--> statement-breakpoint
CREATE INDEX `packs_file` ON `packs` (`file_id`);--> statement-breakpoint
CREATE TABLE `shared_claims` (
	`fact_id` integer NOT NULL,
	`thread_id` integer NOT NULL,
	PRIMARY KEY(`fact_id`, `thread_id`)
);
--> statement-breakpoint
CREATE INDEX `shared_claims_thread` ON `shared_claims` (`thread_id`);--> statement-breakpoint
CREATE TABLE `skipped_lines` (
	`file_id` integer NOT NULL,
	`line` integer NOT NULL,
	`reason` text NOT NULL,
	PRIMARY KEY(`file_id`, `line`)
);
--> statement-breakpoint
CREATE TABLE `sources` (
	`folder` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`thinned_before` integer
);
--> statement-breakpoint
CREATE TABLE `stale_sessions` (
	`revision` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`session` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `stale_sessions_session_unique` ON `stale_sessions` (`session`);--> statement-breakpoint
CREATE TABLE `threads` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`session` text NOT NULL,
	`agent` text,
	`client` text NOT NULL,
	`source` text NOT NULL,
	`first_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `threads_key_unique` ON `threads` (`key`);--> statement-breakpoint
CREATE INDEX `threads_session` ON `threads` (`session`);--> statement-breakpoint
CREATE TABLE `unreadable_paths` (
	`path` text PRIMARY KEY NOT NULL,
	`reason` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `quotas` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`name` text NOT NULL,
	`window_minutes` integer NOT NULL,
	`used_percent` real NOT NULL,
	`resets_at` integer
);
--> statement-breakpoint
CREATE INDEX `quotas_run` ON `quotas` (`run_id`);--> statement-breakpoint
CREATE TABLE `projects` (
	`directory` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`id` integer PRIMARY KEY NOT NULL,
	`session` text NOT NULL,
	`client` text NOT NULL,
	`source` text NOT NULL,
	`directory` text NOT NULL,
	`project` text NOT NULL,
	`agent` text NOT NULL,
	`role` text NOT NULL,
	`model` text NOT NULL,
	`effort` text,
	`client_version` text,
	`phase` text,
	`description` text,
	`turn` integer,
	`at` integer NOT NULL,
	`from_at` integer NOT NULL,
	`to_at` integer NOT NULL,
	`duration_ms` integer NOT NULL,
	`calls` integer NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`unproven_calls` integer NOT NULL,
	`input` integer NOT NULL,
	`cache_write` integer NOT NULL,
	`cache_write_1h` integer NOT NULL,
	`cache_read` integer NOT NULL,
	`output` integer NOT NULL,
	`cost` real NOT NULL,
	`size_billable` integer NOT NULL,
	`size_raw` integer NOT NULL,
	`size_weighted` real NOT NULL,
	`size_cost` real NOT NULL,
	`prefix` integer NOT NULL,
	`peak_context` integer NOT NULL,
	`tool_calls` integer NOT NULL,
	`tool_errors` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `runs_session` ON `runs` (`session`);--> statement-breakpoint
CREATE INDEX `runs_to_at` ON `runs` (`to_at`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`title` text NOT NULL,
	`started_at` integer NOT NULL,
	`copies_dropped` integer NOT NULL,
	`missing_agents` integer NOT NULL,
	`metered_cost` real,
	`metered_raw` integer
);
--> statement-breakpoint
CREATE TABLE `turns` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`number` integer NOT NULL,
	`origin` text NOT NULL,
	`launches` integer NOT NULL,
	`calls` integer NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`unproven_calls` integer NOT NULL,
	`input` integer NOT NULL,
	`cache_write` integer NOT NULL,
	`cache_write_1h` integer NOT NULL,
	`cache_read` integer NOT NULL,
	`output` integer NOT NULL,
	`cost` real NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `turns_run` ON `turns` (`run_id`);--> statement-breakpoint
CREATE TABLE `carried` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`kind` text NOT NULL,
	`listing` integer NOT NULL,
	`calls` integer NOT NULL,
	`tokens_per_char` real NOT NULL,
	`raw` real NOT NULL,
	`weighted` real NOT NULL,
	`cost` real NOT NULL,
	`unpriced_calls` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `carried_run` ON `carried` (`run_id`);--> statement-breakpoint
CREATE INDEX `carried_listing` ON `carried` (`listing`);--> statement-breakpoint
CREATE TABLE `hook_blocks` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`turn` integer NOT NULL,
	`hook` text,
	`tool` text NOT NULL,
	`target` text,
	`next` text NOT NULL,
	`retries` integer NOT NULL,
	`raw` real NOT NULL,
	`weighted` real NOT NULL,
	`cost` real NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`lines` integer,
	`tokens_per_line` real,
	`per_token` text
);
--> statement-breakpoint
CREATE INDEX `hook_blocks_run` ON `hook_blocks` (`run_id`);--> statement-breakpoint
CREATE TABLE `inventories` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`kind` text NOT NULL,
	`listing` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `inventories_run` ON `inventories` (`run_id`);--> statement-breakpoint
CREATE INDEX `inventories_listing` ON `inventories` (`listing`);--> statement-breakpoint
CREATE TABLE `listings` (
	`id` integer PRIMARY KEY NOT NULL,
	`items` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `uses` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`turn` integer NOT NULL,
	`trigger` text NOT NULL,
	`count` integer NOT NULL,
	`tokens` real,
	`chars` integer,
	`lines` integer,
	`raw` real NOT NULL,
	`weighted` real NOT NULL,
	`cost` real NOT NULL,
	`unpriced_calls` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `uses_run` ON `uses` (`run_id`);--> statement-breakpoint
CREATE TABLE `events` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`kind` text NOT NULL,
	`detail` text
);
--> statement-breakpoint
CREATE INDEX `events_run` ON `events` (`run_id`);--> statement-breakpoint
CREATE INDEX `events_kind` ON `events` (`kind`,`at`);--> statement-breakpoint
CREATE TABLE `ledger` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`sheet` blob NOT NULL
);
--> statement-breakpoint
CREATE INDEX `ledger_run` ON `ledger` (`run_id`);--> statement-breakpoint
CREATE TABLE `spend` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`scripted` integer NOT NULL,
	`calls` integer NOT NULL,
	`unpriced_calls` integer NOT NULL,
	`unproven_calls` integer NOT NULL,
	`input` integer NOT NULL,
	`cache_write` integer NOT NULL,
	`cache_write_1h` integer NOT NULL,
	`cache_read` integer NOT NULL,
	`output` integer NOT NULL,
	`cost` real NOT NULL,
	`input_cost` real NOT NULL,
	`write_5m_cost` real NOT NULL,
	`write_1h_cost` real NOT NULL,
	`read_cost` real NOT NULL,
	`requests` integer NOT NULL,
	`scripted_requests` integer NOT NULL,
	`launches` integer NOT NULL,
	`compactions` integer NOT NULL,
	`hook_blocks` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `spend_run` ON `spend` (`run_id`);--> statement-breakpoint
CREATE TABLE `touches` (
	`run_id` integer NOT NULL,
	`at` integer NOT NULL,
	`model` text NOT NULL,
	`directory` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `touches_run` ON `touches` (`run_id`);--> statement-breakpoint
CREATE TABLE `traces` (
	`run_id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`names` text NOT NULL,
	`numbers` blob NOT NULL
);
