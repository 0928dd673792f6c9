ALTER TABLE `steps` ADD `base` integer;--> statement-breakpoint
ALTER TABLE `steps` ADD `patch` text;