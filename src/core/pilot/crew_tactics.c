#include "core/pilot/crew_tactics.h"

#include <stddef.h>

#include "core/tuning.h"

enum {
	ON_THE_WAY = ROWS(5),      /* it takes a drifter this near, whatever else it is doing */
	CONTESTED_COST = ROWS(12), /* of a drifter that a friend is nearer to */
	PERSON_COST = ROWS(20),    /* on a person's distance from a job, which they may not do */
	COVER_RANGE = ROWS(30),
	WORTH_COVERING = 3,      /* links */
	SHRIKE_RANGE = ROWS(16), /* of a friend, within which it goes for the shrike */
	JOIN_RANGE = ROWS(20),
	OFFER_RANGE = ROWS(12),
	WING = ROWS(4), /* how far beside a friend it flies */
	ESCORT_TIME = SECONDS(10),
};

static bool in_play(const struct viewpoint *pilot)
{
	return pilot->ship->state != STATE_WRECKED && pilot->ship->state != STATE_AWAY &&
	       pilot->player->pilot.seat != SEAT_AWAY;
}

/* Whether no other pilot, but for one who may be NOBODY, is better placed to get there. */
static bool best_placed(const struct viewpoint *seen, struct vec position, int32_t but_for,
                        fixed person_cost)
{
	const fixed own = scene_distance(seen, position);

	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint other = scene_viewpoint(seen->scene, number);
		const fixed cost = other.player->pilot.seat == SEAT_PERSON ? person_cost : 0;

		if (number != seen->number && number != but_for && in_play(&other) && own > cost &&
		    vec_within(other.ship->body.position, position, own - cost))
			return false;
	}
	return true;
}

static const struct scene_unit *best_drifter(const struct viewpoint *seen)
{
	const struct scene_unit *best = NULL;
	fixed least = WORLD_WIDTH;

	for (int32_t i = 0; i < seen->scene->unit_count; i++) {
		const struct scene_unit *unit = &seen->scene->units[i];

		if (unit->kind != UNIT_DRIFTER || unit->state != STATE_ROAMING ||
		    !scene_near(seen, unit, least))
			continue;
		const fixed cost =
			scene_distance(seen, unit->body.position) +
			(best_placed(seen, unit->body.position, NOBODY, 0) ? 0 : CONTESTED_COST);
		if (cost < least) {
			least = cost;
			best = unit;
		}
	}
	return best;
}

static bool tows_a_pod(const struct viewpoint *seen)
{
	for (int32_t i = 0; i < seen->scene->unit_count; i++)
		if (seen->scene->units[i].kind == UNIT_POD &&
		    seen->scene->units[i].owner == seen->number)
			return true;
	return false;
}

/* The nearest within range that is this pilot's to fetch, or NULL. */
static const struct scene_unit *pod_to_fetch(const struct viewpoint *seen, fixed range)
{
	const struct scene_unit *nearest = NULL;

	for (int32_t i = 0; i < seen->scene->unit_count; i++) {
		const struct scene_unit *unit = &seen->scene->units[i];

		if (unit->kind == UNIT_POD && unit->owner == NOBODY &&
		    scene_near(seen, unit, range) &&
		    best_placed(seen, unit->body.position, NOBODY, PERSON_COST)) {
			nearest = unit;
			range = scene_distance(seen, unit->body.position);
		}
	}
	return nearest;
}

/* Equal chains go to the lower number, so that two do not both give way. */
static bool has_more(const struct viewpoint *friend, const struct viewpoint *seen)
{
	return friend->player->chain > seen->player->chain ||
	       (friend->player->chain == seen->player->chain && friend->number < seen->number);
}

/* The friend within range who has the longest chain, if that is more than its own; or NOBODY. */
static int32_t carrier_within(const struct viewpoint *seen, fixed range)
{
	struct viewpoint carrier = *seen;

	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint friend = scene_viewpoint(seen->scene, number);

		if (in_play(&friend) && has_more(&friend, &carrier) &&
		    scene_near(seen, friend.ship, range))
			carrier = friend;
	}
	return carrier.number == seen->number || carrier.player->chain == 0 ? NOBODY
	                                                                    : carrier.number;
}

/* At the shrike if it is on them, and otherwise at their side. */
static struct vec guard(const struct viewpoint *seen, int32_t number)
{
	const struct viewpoint friend = scene_viewpoint(seen->scene, number);
	const struct scene_unit *shrike = scene_nearest(&friend, UNIT_SHRIKE);
	const struct body *ship = &friend.ship->body;

	if ((friend.player->chain_hunted || friend.player->ship_hunted) &&
	    scene_near(&friend, shrike, SHRIKE_RANGE))
		return shrike->body.position;
	return vec_ahead(ship->position, vec_bearing(ship->position, seen->ship->body.position),
	                 WING);
}

/* Where a friend will be in so many ticks, if they fly straight on. */
static struct vec foresee(const struct viewpoint *seen, int32_t number, int32_t ticks)
{
	const struct body *ship = &scene_viewpoint(seen->scene, number).ship->body;

	return vec_ahead(ship->position, ship->heading, ship->speed * ticks);
}

/* The friend to whose chain it should add its own, or NOBODY. */
static int32_t whom_to_join(const struct viewpoint *seen)
{
	const int32_t carrier = seen->player->chain > 0 ? carrier_within(seen, JOIN_RANGE) : NOBODY;

	if (carrier == NOBODY)
		return NOBODY;

	const struct viewpoint friend = scene_viewpoint(seen->scene, carrier);
	return friend.ship->body.speed > 0 && friend.player->chain + seen->player->chain <=
	                                              friend.player->stats.most_links
	               ? carrier
	               : NOBODY;
}

/* A friend who has stopped with a chain is offering it. */
static const struct scene_unit *offer_to_take(const struct viewpoint *seen)
{
	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint friend = scene_viewpoint(seen->scene, number);

		if (number != seen->number && in_play(&friend) && friend.ship->body.speed == 0 &&
		    friend.player->chain > 0 &&
		    friend.player->chain + seen->player->chain <= seen->player->stats.most_links &&
		    scene_near(seen, friend.ship, OFFER_RANGE))
			return friend.ship;
	}
	return NULL;
}

static int32_t whom_to_cover(const struct viewpoint *seen)
{
	const int32_t carrier = carrier_within(seen, COVER_RANGE);

	if (carrier == NOBODY)
		return NOBODY;

	const struct viewpoint friend = scene_viewpoint(seen->scene, carrier);
	const bool needed = friend.player->chain >= WORTH_COVERING && friend.player->chain_hunted &&
	                    best_placed(seen, friend.ship->body.position, carrier, PERSON_COST);
	return needed || seen->scene->wave.adrift == 0 ? carrier : NOBODY;
}

/* Alone it heads for the nearest drifter, which may be a friend's. */
static struct vec gather(const struct viewpoint *seen, struct vec alone)
{
	const struct scene_unit *nearest = scene_nearest(seen, UNIT_DRIFTER);

	return nearest && vec_within(alone, nearest->body.position, 1)
	               ? best_drifter(seen)->body.position
	               : alone;
}

struct vec crew_tactics_goal(const struct autopilot *pilot, const struct viewpoint *seen,
                             struct vec alone, bool homeward)
{
	const struct vec beacon = seen->scene->wave.beacon;

	if (seen->player->chain >= seen->player->stats.most_links)
		return beacon;
	if (pilot->style == STYLE_APART)
		return gather(seen, alone);

	const bool laden = tows_a_pod(seen);
	const struct scene_unit *prize =
		pod_to_fetch(seen, homeward || laden ? ON_THE_WAY : WORLD_WIDTH);
	if (!prize && !homeward && !laden)
		prize = offer_to_take(seen);
	if (prize)
		return prize->body.position;
	if (laden)
		return beacon;

	const int32_t joined = whom_to_join(seen);
	if (joined != NOBODY)
		return foresee(seen, joined, MILLISECONDS(700));
	if (homeward)
		return beacon;
	if (pilot->escort_ticks > 0)
		return guard(seen, pilot->escorted);

	const int32_t covered = whom_to_cover(seen);
	if (covered != NOBODY && !scene_near(seen, scene_nearest(seen, UNIT_DRIFTER), ON_THE_WAY))
		return guard(seen, covered);
	return gather(seen, alone);
}

bool crew_tactics_offers(const struct autopilot *pilot, const struct viewpoint *seen,
                         struct vec ship)
{
	const int32_t joined = pilot->style == STYLE_APART ? NOBODY : whom_to_join(seen);

	return joined != NOBODY &&
	       vec_within(ship, foresee(seen, joined, pilot->skill.reaction), CREW_HAND_OVER_REACH);
}

enum direction crew_tactics_crawl(const struct viewpoint *seen)
{
	struct vec goal = seen->scene->wave.beacon;
	fixed least = WORLD_WIDTH;

	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint friend = scene_viewpoint(seen->scene, number);

		if (in_play(&friend) && scene_near(seen, friend.ship, least)) {
			goal = friend.ship->body.position;
			least = scene_distance(seen, goal);
		}
	}
	return direction_nearest(vec_bearing(seen->ship->body.position, goal));
}

/* Of the computer pilots, the nearest answers. */
static bool answers(const struct viewpoint *seen, const struct event *event)
{
	return event->kind == EVENT_CALLED && event->player != seen->number && in_play(seen) &&
	       (event->value == CALL_HELP || event->value == CALL_FOLLOW) &&
	       best_placed(seen, event->position, event->player, WORLD_WIDTH);
}

/* It calls for help only of people, since the computer's pilots come unasked. */
static bool a_person_flies(const struct scene *scene)
{
	for (int32_t number = 1; number <= scene->player_count; number++) {
		const struct viewpoint other = scene_viewpoint(scene, number);

		if (other.player->pilot.seat == SEAT_PERSON && in_play(&other))
			return true;
	}
	return false;
}

enum call crew_tactics_talk(struct autopilot *pilot, const struct viewpoint *seen)
{
	const struct events *events = &seen->scene->events;
	enum call call = CALL_NONE;

	if (pilot->style == STYLE_APART)
		return CALL_NONE;
	for (int32_t i = 0; i < events->count; i++) {
		const struct event *event = &events->list[i];

		if (answers(seen, event)) {
			pilot->escorted = event->player;
			pilot->escort_ticks = ESCORT_TIME;
			call = CALL_COMING;
		} else if (event->player != seen->number) {
			continue;
		} else if (event->kind == EVENT_POD_TOWED) {
			call = CALL_THANKS;
		} else if (event->kind == EVENT_DESTROYED && a_person_flies(seen->scene)) {
			call = CALL_HELP;
		}
	}
	count_down(&pilot->escort_ticks);
	if (pilot->escort_ticks > 0) {
		const struct viewpoint escorted = scene_viewpoint(seen->scene, pilot->escorted);

		if (!in_play(&escorted))
			pilot->escort_ticks = 0;
	}
	return call;
}
