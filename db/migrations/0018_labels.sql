CREATE TABLE `labels` (
	`session` text NOT NULL,
	`label` text NOT NULL,
	PRIMARY KEY(`session`, `label`)
);
--> statement-breakpoint
CREATE INDEX `labels_label` ON `labels` (`label`);--> statement-breakpoint
CREATE TABLE `marks` (
	`session` text PRIMARY KEY NOT NULL,
	`mark` text NOT NULL
);
