ALTER TABLE `launches` DROP COLUMN `lower_cost`;--> statement-breakpoint
ALTER TABLE `launches` DROP COLUMN `lower_model`;