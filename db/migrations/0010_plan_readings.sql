CREATE TABLE `plan_readings` (
	`at` integer NOT NULL,
	`session` text NOT NULL,
	`name` text NOT NULL,
	`window_minutes` integer NOT NULL,
	`used_percent` real NOT NULL,
	`resets_at` integer,
	PRIMARY KEY(`at`, `session`, `name`)
);
