ALTER TABLE `files` ADD `has_calls` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `files` ADD `records_since_call` integer DEFAULT 0 NOT NULL;