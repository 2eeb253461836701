#include "arena/room_state.h"

#include <string.h>

#include "arena/rooms.h"

#define NAMELESS "Pilot"

enum {
	LARGEST_FIRST_SEED = 999999
};

void room_state_start(struct room_state *state, enum mode mode, int64_t room)
{
	struct rng rng = rng_seeded((uint32_t)room, (uint32_t)(room >> 32));
	const uint32_t seed = (uint32_t)rng_between(&rng, 1, LARGEST_FIRST_SEED);

	memset(state, 0, sizeof *state);
	state->room = room;
	match_start(&state->match, mode, (struct setup){seed, DIFFICULTY_NORMAL, 1, HULL_SKIFF});
}

bool room_state_has_person(const struct room_state *state, int32_t player)
{
	const enum seat seat = state->match.entrants[player - 1].seat;

	return seat == SEAT_PERSON || seat == SEAT_AWAY;
}

/* `person` is NULL for a computer pilot. */
static void tally_follow(struct tally *tally, const struct scene *scene, int32_t player,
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

/* A seat has changed hands. */
static void tally_vacate(struct tally *tally, int32_t player)
{
	struct round_pilot *pilot = &tally->seated[player - 1];

	/* A computer pilot often holds a seat for just a moment. */
	if (pilot->ticks > 0 && (!pilot->computer || pilot->points > 0))
		add(tally->gone, &tally->gone_count, pilot);
	*pilot = (struct round_pilot){0};
}

static void tally_strike(struct tally *tally, const struct round_pilot *person)
{
	int kept = 0;

	for (int i = 0; i < tally->gone_count; i++)
		if (!same_pilot(&tally->gone[i], person))
			tally->gone[kept++] = tally->gone[i];
	tally->gone_count = kept;
}

/* Whoever has left and come back is there once. */
static void tally_list(const struct tally *tally, struct round_result *result)
{
	memcpy(result->pilots, tally->gone, sizeof result->pilots);
	result->pilot_count = tally->gone_count;
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (tally->seated[i].ticks > 0)
			add(result->pilots, &result->pilot_count, &tally->seated[i]);
}

static bool name_is_in_use(const struct room_state *state, enum role role, struct name name)
{
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (room_state_has_person(state, i + 1) && state->people[i].role == role &&
		    name_same(state->people[i].name, name))
			return true;
	return false;
}

static struct name numbered(struct name name, int32_t number)
{
	const char *end = name.text;
	struct name result;

	for (int i = 0; *end && i < NAME_LENGTH - 2; i++)
		text_next(&end);
	text_format(result.text, sizeof result.text, "%.*s %d", (int)(end - name.text), name.text,
	            number);
	return result;
}

/* Ships are told apart by name, so a second Ann flies as Ann 2. */
static struct name distinct_name(const struct room_state *state, const struct round_pilot *person)
{
	const struct name wanted = person->name.text[0] ? person->name : name_from(NAMELESS);
	struct name name = wanted;

	for (int32_t number = 2; name_is_in_use(state, person->role, name); number++)
		name = numbered(wanted, number);
	return name;
}

static int32_t join(struct room_state *state, struct round_pilot person)
{
	struct pilot_name shown = {""};

	person.name = distinct_name(state, &person);
	text_format(shown.text, sizeof shown.text, "%s%s",
	            person.role == ROLE_GUEST ? GUEST_MARK : "", person.name.text);

	const int32_t player = match_join(&state->match, shown);
	tally_vacate(&state->tally, player);
	state->people[player - 1] = person;
	return player;
}

static void rename_player(struct room_state *state, const struct renaming *renaming)
{
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		struct round_pilot *person = &state->people[i];
		struct pilot_name *shown = &state->match.entrants[i].name;

		if (room_state_has_person(state, i + 1) && person->role == ROLE_PLAYER &&
		    strcmp(person->key.hex, renaming->key.hex) == 0) {
			person->name = renaming->name;
			text_copy_safe(shown->text, sizeof shown->text, renaming->name.text);
		}
	}
}

static void step(struct room_state *state, const struct order *order)
{
	struct match *match = &state->match;
	const bool in_round = room_state_in_round(state);

	state->record = order->step.record;
	state->watchable = order->step.watchable;
	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		if (room_state_has_person(state, player))
			match_set_away(match, player, order->step.away[player - 1]);
	if (order->step.start)
		match_end_warm_up(match);
	else
		match_step(match, &order->step.commands);
	if (!in_round) {
		if (room_state_in_round(state))
			state->tally = (struct tally){0};
		return;
	}
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (match->entrants[i].seat != SEAT_EMPTY)
			tally_follow(&state->tally, &match->scene, i + 1,
			             room_state_has_person(state, i + 1) ? &state->people[i]
			                                                 : NULL);
	state->just_ended = !room_state_in_round(state);
}

int32_t room_state_apply(struct room_state *state, const struct order *order)
{
	state->just_ended = false;
	switch (order->kind) {
	case ORDER_JOIN:
		return join(state, order->person);
	case ORDER_LEAVE:
		match_leave(&state->match, order->player);
		tally_vacate(&state->tally, order->player);
		break;
	case ORDER_DISOWN:
		/* A player keeps their share of a crew's run. Among rivals, removing the leader
		 * must be no way to outscore them. */
		if (order->disowned.person.role == ROLE_GUEST ||
		    state->match.scene.mode == MODE_RIVALS)
			tally_strike(&state->tally, &order->disowned.person);
		match_refund(&state->match, order->disowned.spares);
		break;
	case ORDER_RENAME:
		rename_player(state, &order->renaming);
		break;
	case ORDER_STEP:
		step(state, order);
		break;
	}
	return NOBODY;
}

int64_t room_state_game(const struct room_state *state)
{
	return rooms_game(state->room, state->match.round);
}

bool room_state_in_round(const struct room_state *state)
{
	return state->match.scene.wave.phase != PHASE_OVER && !match_is_warming_up(&state->match);
}

void room_state_result(const struct room_state *state, int32_t date, struct round_result *result)
{
	const struct scene *scene = &state->match.scene;

	*result = (struct round_result){.game = room_state_game(state),
	                                .mode = scene->mode,
	                                .seed = scene->setup.seed,
	                                .date = date,
	                                .points = scene_score(scene),
	                                .wave = scene->wave.number,
	                                .ticks = scene->ticks,
	                                .voyage = scores_voyage(&scene->voyage, scene->setup.hull)};
	tally_list(&state->tally, result);
}
