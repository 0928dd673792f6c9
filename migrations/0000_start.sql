CREATE TABLE `characters` (
	`server_id` text NOT NULL,
	`user_id` text NOT NULL,
	`sheets` text NOT NULL,
	PRIMARY KEY(`user_id`, `server_id`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `encounters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`name` text NOT NULL,
	`closed_at` integer,
	`seed` text NOT NULL,
	`revision` integer NOT NULL,
	`head` integer NOT NULL,
	`entered` text NOT NULL,
	`tracker_id` text,
	`tracked` integer DEFAULT 0 NOT NULL,
	`announced` integer DEFAULT 0 NOT NULL,
	`missing` text NOT NULL,
	`pace` text DEFAULT '{}' NOT NULL,
	`due_at` integer,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_open_encounter` ON `encounters` (`channel_id`) WHERE closed_at is null;--> statement-breakpoint
CREATE INDEX `encounters_by_server` ON `encounters` (`server_id`,`closed_at`);--> statement-breakpoint
CREATE INDEX `encounters_by_channel` ON `encounters` (`channel_id`,`closed_at`);--> statement-breakpoint
CREATE INDEX `encounters_by_deadline` ON `encounters` (`due_at`) WHERE due_at is not null;--> statement-breakpoint
CREATE TABLE `garage` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`ruleset` text NOT NULL,
	`maker_id` text,
	`shared` integer DEFAULT false NOT NULL,
	`logbook` text NOT NULL,
	`lent_to` integer,
	`loan` text,
	`returned` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`lent_to`) REFERENCES `encounters`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `garage_by_name` ON `garage` (`server_id`,`key`);--> statement-breakpoint
CREATE INDEX `garage_by_loan` ON `garage` (`lent_to`);--> statement-breakpoint
CREATE TABLE `homebrew` (
	`server_id` text NOT NULL,
	`key` text NOT NULL,
	`ruleset` text NOT NULL,
	`maker_id` text,
	`block` text NOT NULL,
	PRIMARY KEY(`server_id`, `key`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `people` (
	`encounter_id` integer NOT NULL,
	`number` integer NOT NULL,
	`user_id` text,
	`name` text NOT NULL,
	`gm` integer NOT NULL,
	PRIMARY KEY(`encounter_id`, `number`),
	FOREIGN KEY (`encounter_id`) REFERENCES `encounters`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `people_by_user` ON `people` (`user_id`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `scenarios` (
	`server_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`ruleset` text NOT NULL,
	`maker_id` text,
	`scenario` text NOT NULL,
	PRIMARY KEY(`server_id`, `key`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`id` text PRIMARY KEY NOT NULL,
	`gm_role` text,
	`ruleset` text,
	`left_at` integer
);
--> statement-breakpoint
CREATE TABLE `steps` (
	`encounter_id` integer NOT NULL,
	`revision` integer NOT NULL,
	`parent` integer,
	`person` integer,
	`round` integer NOT NULL,
	`rolled` integer NOT NULL,
	`opened_slot` integer NOT NULL,
	`undone` integer NOT NULL,
	`log` text NOT NULL,
	`state` blob,
	FOREIGN KEY (`encounter_id`) REFERENCES `encounters`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `steps_in_order` ON `steps` (`encounter_id`,`revision`);