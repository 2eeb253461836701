#include "arena/stage.h"

#include <string.h>

#define NAMELESS "Pilot"

enum {
	LARGEST_FIRST_SEED = 999999
};

void stage_start(struct stage *stage, enum mode mode, int64_t room)
{
	struct rng rng = rng_seeded((uint32_t)room, (uint32_t)(room >> 32));
	const uint32_t seed = (uint32_t)rng_between(&rng, 1, LARGEST_FIRST_SEED);

	memset(stage, 0, sizeof *stage);
	stage->room = room;
	match_start(&stage->match, mode, (struct setup){seed, DIFFICULTY_NORMAL, 1});
}

bool stage_has_person(const struct stage *stage, int32_t player)
{
	const enum seat seat = stage->match.entrants[player - 1].seat;

	return seat == SEAT_PERSON || seat == SEAT_AWAY;
}

static bool name_is_in_use(const struct stage *stage, enum role role, struct name name)
{
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (stage_has_person(stage, i + 1) && stage->people[i].role == role &&
		    strcmp(name_fold(stage->people[i].name).text, name_fold(name).text) == 0)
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
static struct name distinct_name(const struct stage *stage, const struct round_pilot *person)
{
	const struct name wanted = person->name.text[0] ? person->name : name_from(NAMELESS);
	struct name name = wanted;

	for (int32_t number = 2; name_is_in_use(stage, person->role, name); number++)
		name = numbered(wanted, number);
	return name;
}

static int32_t join(struct stage *stage, struct round_pilot person)
{
	struct pilot_name shown = {""};

	person.name = distinct_name(stage, &person);
	text_format(shown.text, sizeof shown.text, "%s%s",
	            person.role == ROLE_GUEST ? GUEST_MARK : "", person.name.text);

	const int32_t player = match_join(&stage->match, shown);
	tally_vacate(&stage->tally, player);
	stage->people[player - 1] = person;
	return player;
}

static void step(struct stage *stage, const struct order *order)
{
	struct match *match = &stage->match;
	const bool in_round = stage_in_round(stage);

	stage->record = order->step.record;
	stage->watchable = order->step.watchable;
	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		if (stage_has_person(stage, player))
			match_set_away(match, player, order->step.away[player - 1]);
	match_step(match, &order->step.commands);
	if (!in_round) {
		if (stage_in_round(stage))
			stage->tally = (struct tally){0};
		return;
	}
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (match->entrants[i].seat != SEAT_EMPTY)
			tally_follow(&stage->tally, &match->scene, i + 1,
			             stage_has_person(stage, i + 1) ? &stage->people[i] : NULL);
	stage->just_ended = !stage_in_round(stage);
}

int32_t stage_obey(struct stage *stage, const struct order *order)
{
	stage->just_ended = false;
	switch (order->kind) {
	case ORDER_JOIN:
		return join(stage, order->person);
	case ORDER_LEAVE:
		match_leave(&stage->match, order->player);
		tally_vacate(&stage->tally, order->player);
		break;
	case ORDER_STEP:
		step(stage, order);
		break;
	}
	return NOBODY;
}

int64_t stage_game(const struct stage *stage)
{
	return (stage->room ^ stage->match.round) | 1LL << 62;
}

bool stage_in_round(const struct stage *stage)
{
	return stage->match.scene.wave.phase != PHASE_OVER;
}

void stage_result(const struct stage *stage, int32_t date, struct round_result *result)
{
	const struct scene *scene = &stage->match.scene;

	*result = (struct round_result){.game = stage_game(stage),
	                                .mode = scene->mode,
	                                .seed = scene->setup.seed,
	                                .date = date,
	                                .points = scene_score(scene),
	                                .wave = scene->wave.number,
	                                .ticks = scene->ticks};
	tally_list(&stage->tally, result);
}
