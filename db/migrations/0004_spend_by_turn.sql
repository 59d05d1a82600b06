ALTER TABLE `spend` ADD `turn` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `spend` ADD `last_call_at` integer DEFAULT 0 NOT NULL;