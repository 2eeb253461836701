#include "arena/tally.h"

#include <string.h>

void tally_follow(struct tally *tally, const struct scene *scene, int32_t player,
                  const struct round_pilot *person)
{
	const struct scene_player *seen = &scene->players[player - 1];
	struct round_pilot *pilot = &tally->seated[player - 1];

	if (pilot->ticks == 0)
		*pilot = person ? *person
		                : (struct round_pilot){.computer = true,
		                                       .name = name_from(seen->pilot.name.text)};
	pilot->points = seen->score;
	pilot->rescued = seen->rescued;
	pilot->kills = seen->kills;
	pilot->won = seen->pilot.won;
	count_up(&pilot->ticks, seen->pilot.seat != SEAT_AWAY);
}

static bool same_pilot(const struct round_pilot *a, const struct round_pilot *b)
{
	if (a->computer != b->computer || a->role != b->role)
		return false;
	return a->role == ROLE_PLAYER ? strcmp(a->key.hex, b->key.hex) == 0
	                              : strcmp(a->name.text, b->name.text) == 0;
}

static bool matters_less(const struct round_pilot *a, const struct round_pilot *b)
{
	if (a->won != b->won)
		return b->won;
	if (a->computer != b->computer)
		return a->computer;
	return a->points != b->points ? a->points < b->points : a->ticks < b->ticks;
}

/* A full list keeps those who matter most. */
static void add(struct round_pilot *list, int *count, const struct round_pilot *pilot)
{
	struct round_pilot *least = list;

	for (struct round_pilot *other = list; other < list + *count; other++) {
		if (same_pilot(other, pilot)) {
			count_up(&other->points, pilot->points);
			count_up(&other->rescued, pilot->rescued);
			count_up(&other->kills, pilot->kills);
			count_up(&other->ticks, pilot->ticks);
			other->won |= pilot->won;
			return;
		}
		if (matters_less(other, least))
			least = other;
	}
	if (*count < ROUNDS_MOST_PILOTS)
		list[(*count)++] = *pilot;
	else if (matters_less(least, pilot))
		*least = *pilot;
}

void tally_vacate(struct tally *tally, int32_t player)
{
	struct round_pilot *pilot = &tally->seated[player - 1];

	/* A computer pilot often holds a seat for just a moment. */
	if (pilot->ticks > 0 && (!pilot->computer || pilot->points > 0))
		add(tally->gone, &tally->gone_count, pilot);
	*pilot = (struct round_pilot){0};
}

void tally_list(const struct tally *tally, struct round_result *result)
{
	memcpy(result->pilots, tally->gone, sizeof result->pilots);
	result->pilot_count = tally->gone_count;
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (tally->seated[i].ticks > 0)
			add(result->pilots, &result->pilot_count, &tally->seated[i]);
}
