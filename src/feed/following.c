#include "feed/following.h"

#include <string.h>

static enum seat seat_of(const struct scene *scene, int32_t player)
{
	return player == NOBODY ? SEAT_EMPTY : scene->players[player - 1].pilot.seat;
}

static bool is_there(const struct followed *followed, const struct scene *scene)
{
	return seat_of(scene, followed->player) != SEAT_EMPTY &&
	       strcmp(followed->name.text, scene->players[followed->player - 1].pilot.name.text) ==
	               0;
}

/* Round the seats, ending with that one itself. NOBODY if there is none. */
static int32_t next_after(const struct scene *scene, int32_t player, bool computers)
{
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		const int32_t next = (player + i) % MAX_PLAYERS + 1;
		const enum seat seat = seat_of(scene, next);

		if (seat != SEAT_EMPTY && (computers || seat != SEAT_COMPUTER))
			return next;
	}
	return NOBODY;
}

static int32_t choose(const struct following *following, const struct scene *scene)
{
	const int32_t last = following->shown.player;
	const bool stays = is_there(&following->shown, scene);
	const int32_t person = next_after(scene, last, false);

	if (seat_of(scene, following->seat) != SEAT_EMPTY)
		return following->seat;
	if (is_there(&following->chosen, scene))
		return following->chosen.player;
	if (stays && (seat_of(scene, last) != SEAT_COMPUTER || person == NOBODY))
		return last;
	return person != NOBODY ? person : next_after(scene, last, true);
}

static int32_t show(struct following *following, const struct scene *scene, int32_t player)
{
	if (player != NOBODY)
		following->shown = (struct followed){player, scene->players[player - 1].pilot.name};
	return int_max(following->shown.player, 1);
}

int32_t following_update(struct following *following, const struct scene *scene)
{
	return scene_in_arena(scene) ? show(following, scene, choose(following, scene)) : 1;
}

bool following_find(struct following *following, const struct scene *scene, struct name name)
{
	for (int32_t player = 1; player <= scene->player_count; player++) {
		const struct scene_pilot *pilot = &scene->players[player - 1].pilot;

		if ((pilot->seat == SEAT_PERSON || pilot->seat == SEAT_AWAY) &&
		    strcmp(pilot->name.text, name.text) == 0) {
			following->chosen = (struct followed){player, pilot->name};
			return true;
		}
	}
	return false;
}

int32_t following_next(struct following *following, const struct scene *scene)
{
	if (!scene_in_arena(scene))
		return 1;

	const int32_t player =
		show(following, scene, next_after(scene, following->shown.player, true));
	following->chosen = following->shown;
	return player;
}
