#include "scene/sortie.h"

void sortie_start(struct sortie *sortie, struct setup setup, enum pilot_kind pilot, int32_t ships)
{
	game_start(&sortie->game, setup, ships);
	for (int32_t i = 0; i < ships; i++)
		autopilot_start(&sortie->pilots[i], pilot, setup.seed + (uint32_t)i);
	capture_start(&sortie->scene, &sortie->game, MODE_PRACTICE);
}

bool sortie_step(struct sortie *sortie)
{
	struct commands commands = {0};

	if (sortie->scene.wave.phase == PHASE_OVER)
		return false;
	for (int32_t i = 0; i < sortie->scene.player_count; i++) {
		const struct viewpoint seen = scene_viewpoint(&sortie->scene, i + 1);

		commands.of[i] = autopilot_command(&sortie->pilots[i], &seen);
	}
	game_step(&sortie->game, &commands);
	capture_tick(&sortie->scene, &sortie->game);
	return true;
}
