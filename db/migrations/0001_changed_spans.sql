CREATE TABLE `changed_spans` (
	`revision` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`first_day` integer NOT NULL,
	`last_day` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `changed_spans_days` ON `changed_spans` (`first_day`,`last_day`);--> statement-breakpoint
DROP INDEX `runs_to_at`;--> statement-breakpoint
CREATE INDEX `runs_span` ON `runs` (`to_at`,`from_at`);--> statement-breakpoint
CREATE INDEX `quotas_at` ON `quotas` (`at`);--> statement-breakpoint
-- Drizzle has no triggers, so these three are not generated. A migration that recreates `runs` must recreate them.
CREATE TRIGGER `runs_inserted` AFTER INSERT ON `runs` BEGIN
	INSERT OR REPLACE INTO `changed_spans` (`first_day`, `last_day`) VALUES (NEW.`from_at` / 86400000, NEW.`to_at` / 86400000);
END;--> statement-breakpoint
CREATE TRIGGER `runs_updated` AFTER UPDATE ON `runs` BEGIN
	INSERT OR REPLACE INTO `changed_spans` (`first_day`, `last_day`) VALUES (OLD.`from_at` / 86400000, OLD.`to_at` / 86400000);
	INSERT OR REPLACE INTO `changed_spans` (`first_day`, `last_day`) VALUES (NEW.`from_at` / 86400000, NEW.`to_at` / 86400000);
END;--> statement-breakpoint
CREATE TRIGGER `runs_deleted` AFTER DELETE ON `runs` BEGIN
	INSERT OR REPLACE INTO `changed_spans` (`first_day`, `last_day`) VALUES (OLD.`from_at` / 86400000, OLD.`to_at` / 86400000);
END;
