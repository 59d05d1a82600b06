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
);
--> statement-breakpoint
CREATE INDEX `alerts_open_until` ON `alerts` (`open_until`);--> statement-breakpoint
CREATE INDEX `alerts_closed` ON `alerts` (`is_closed`);