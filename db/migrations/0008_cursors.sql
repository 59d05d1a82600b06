ALTER TABLE `files` RENAME COLUMN `parser_state` TO `cursor`;--> statement-breakpoint
UPDATE `files` SET `cursor` = '{"position":' || json_object('offset', `offset`, 'line', `line`, 'checksum', `checksum`)
  || ',"state":' || `cursor` || ',"clock":' || `clock` || '}';--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `offset`;--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `line`;--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `checksum`;--> statement-breakpoint
ALTER TABLE `files` DROP COLUMN `clock`;