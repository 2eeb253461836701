#include "core/ship/pod.h"

#include "core/ship/chain.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/perk.h"

void pod_eject(struct game *game, int32_t player)
{
	const struct body *wreck = &ship_of(game, player)->body;
	struct unit *pod = unit_spawn(game, UNIT_POD, wreck->position);

	if (!pod)
		return;
	pod->passenger = player;
	pod->body.heading = vec_bearing(game->wave.beacon, wreck->position);
	unit_enter(pod, STATE_FLEEING);
	game_player(game, player)->pilot.pod = unit_handle(game, pod);
}

struct unit *pod_of(struct game *game, int32_t player)
{
	return unit_find(game, game_player(game, player)->pilot.pod);
}

void pod_obey(struct unit *pod, const struct command *command)
{
	if (pod->state != STATE_ROAMING)
		return;
	if (command->steer != DIRECTION_NONE) {
		pod->body.heading = direction_heading(command->steer);
		pod->body.speed = POD_SPEED;
	}
	if (command->brake)
		pod->body.speed = 0;
}

void pod_tow(struct game *game, struct unit *pod, int32_t tower)
{
	unit_enter(pod, STATE_TOWED);
	pod->owner = tower;
	pod->lag = 0;
	game_report(game, (struct event){.kind = EVENT_POD_TOWED,
	                                 .position = pod->body.position,
	                                 .player = pod->passenger,
	                                 .value = tower});
}

void pod_drop(struct unit *pod)
{
	if (pod->state != STATE_TOWED)
		return;
	unit_enter(pod, STATE_ROAMING);
	pod->owner = NOBODY;
	pod->body.speed = 0;
}

/* Behind the drifters, and behind the pods of lower numbers. */
static int32_t place_in_tow(struct game *game, const struct unit *pod)
{
	int32_t place = game_player(game, pod->owner)->chain + 1;

	for (int32_t player = 1; player < pod->passenger; player++) {
		const struct unit *other = pod_of(game, player);

		place += other && other->owner == pod->owner;
	}
	return place;
}

/* Or a wreck on the beacon would be saved as soon as it happened. */
static void fly_clear(struct game *game, struct unit *pod)
{
	pod->body.speed = POD_THROWN_SPEED;
	if (vec_within(pod->body.position, game->wave.beacon, POD_THROWN_CLEAR) &&
	    pod->state_ticks < POD_THROWN_TIME)
		return;
	pod->body.speed = 0;
	unit_enter(pod, STATE_ROAMING);
}

static void act(struct game *game, struct unit *pod)
{
	if (pod->state == STATE_FLEEING)
		fly_clear(game, pod);
	if (pod->state == STATE_TOWED)
		chain_follow_the_trail(game, pod, place_in_tow(game, pod));
	else if (pod->state == STATE_SEIZED)
		chain_await_release(game, pod);
	else
		motion_fly(&game->terrain, &pod->body);
}

static void touch(struct game *game, struct unit *pod)
{
	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct unit *ship = ship_of(game, player);

		if (pod->state == STATE_ROAMING && ship_in_play(game, ship) &&
		    vec_within(ship->body.position, pod->body.position,
		               perk_stats(game, player).reach + pod->body.radius))
			pod_tow(game, pod, player);
	}
}

const struct unit_rules pod_rules = {.radius = DRIFTER_RADIUS, .act = act, .touch = touch};
