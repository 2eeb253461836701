#include "feed/demo.h"

#include <stddef.h>

#include "core/capture.h"

void demo_step(struct demo *demo)
{
	const struct viewpoint seen = feed_viewpoint(&demo->feed);

	game_step(&demo->game, &(struct commands){{autopilot_command(&demo->pilot, &seen)}});
	capture_tick(&demo->feed.scene, &demo->game);
}

static void step(struct feed *feed, const struct command *command)
{
	(void)command;
	demo_step((struct demo *)feed);
}

void demo_start(struct demo *demo, struct setup setup, enum pilot_kind pilot, enum bank_rule bank)
{
	game_start(&demo->game, setup, 1);
	autopilot_start(&demo->pilot, pilot, setup.seed);
	demo->pilot.bank = bank;
	capture_start(&demo->feed.scene, &demo->game, MODE_DEMO);
	demo->feed.player = 1;
	demo->feed.steered = false;
	demo->feed.step = step;
	demo->feed.keep = NULL;
	demo->feed.taken = NULL;
}
