#include "arena/seating.h"

#include <string.h>

void seating_start(struct seating *seating, enum mode mode, int64_t identity)
{
	memset(seating, 0, sizeof *seating);
	stage_start(&seating->stage, mode, identity);
}

static int32_t give(struct seating *seating, const struct order *order)
{
	if (seating->listener.hear)
		seating->listener.hear(seating->listener.context, order);
	return stage_obey(&seating->stage, order);
}

int32_t seating_people(const struct seating *seating)
{
	int32_t count = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		count += seating->sittings[i].taken;
	return count;
}

bool seating_is_silent(const struct seating *seating, int32_t player)
{
	return seating->sittings[player - 1].silent > SEATING_SILENCE;
}

static bool is_cut_off(const struct seating *seating, int32_t player)
{
	const struct sitting *sitting = &seating->sittings[player - 1];

	return sitting->dropped || sitting->pulse.stalled || seating_is_silent(seating, player);
}

/* Only a key is sure to be one person's: any other token may be a neighbour's too. */
bool seating_keeps(const struct seating *seating, int32_t player)
{
	const struct sitting *sitting = &seating->sittings[player - 1];

	return sitting->taken && (sitting->role == ROLE_PLAYER || is_cut_off(seating, player));
}

/* Of two with one token, a stalled one may yet come back by itself. */
static int32_t seat_kept_for(const struct seating *seating, uint64_t token)
{
	int32_t found = NOBODY;

	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		if (seating_keeps(seating, player) &&
		    seating->sittings[player - 1].token == token &&
		    (found == NOBODY || seating->sittings[player - 1].dropped))
			found = player;
	return found;
}

int32_t seating_admit(struct seating *seating, const struct hello *hello)
{
	int32_t player = seat_kept_for(seating, hello->token);
	const bool returned = player != NOBODY;

	if (!returned && (hello->only_to_return || seating_people(seating) == MAX_PLAYERS))
		return NOBODY;
	if (!returned)
		player = give(seating, &(struct order){.kind = ORDER_JOIN,
		                                       .person = {.role = hello->role,
		                                                  .key = hello->key,
		                                                  .name = hello->name}});
	seating->sittings[player - 1] = (struct sitting){.taken = true,
	                                                 .returned = returned,
	                                                 .token = hello->token,
	                                                 .role = hello->role,
	                                                 .pulse = hello->pulse};
	return player;
}

/* However many come, they ask no more than one command can. */
void seating_command(struct seating *seating, int32_t player, const struct command *command)
{
	struct command *merged = &seating->sittings[player - 1].command;

	if (command->steer != DIRECTION_NONE) {
		merged->steer = command->steer;
		merged->brake = false;
	}
	merged->brake |= command->brake;
	merged->fire |= command->fire;
	merged->special |= command->special;
	merged->turn_gun ^= command->turn_gun;
	merged->next_special = (uint8_t)int_min(merged->next_special + command->next_special,
	                                        PROTOCOL_MOST_SWITCHES);
	if (command->call != CALL_NONE)
		merged->call = command->call;
}

void seating_pulse(struct seating *seating, int32_t player, struct pulse pulse)
{
	struct sitting *sitting = &seating->sittings[player - 1];

	sitting->pulse = pulse;
	sitting->silent = 0;
	if (pulse.keyed)
		sitting->idle = 0;
}

void seating_drop(struct seating *seating, int32_t player)
{
	seating->sittings[player - 1].dropped = true;
}

void seating_leave(struct seating *seating, int32_t player)
{
	give(seating, &(struct order){.kind = ORDER_LEAVE, .player = player});
	seating->sittings[player - 1] = (struct sitting){0};
}

/* Idleness stands still during an absence, which is thus always given its whole minute. */
static void pass_time(struct seating *seating, int32_t player)
{
	struct sitting *sitting = &seating->sittings[player - 1];

	sitting->silent++;

	const bool away = sitting->pulse.away || is_cut_off(seating, player);
	sitting->absent = away ? sitting->absent + 1 : 0;
	sitting->idle += !away;
	if (sitting->absent > SEATING_KEEPS_SEAT || sitting->idle > SEATING_IDLE_LIMIT) {
		seating_leave(seating, player);
		sitting->ousted = away ? FAREWELL_AWAY : FAREWELL_IDLE;
	}
}

void seating_tick(struct seating *seating)
{
	struct order order = {.kind = ORDER_STEP, .step = {.watchable = true}};

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		struct sitting *sitting = &seating->sittings[i];

		sitting->ousted = FAREWELL_NONE;
		if (sitting->taken)
			pass_time(seating, i + 1);
		if (!sitting->taken)
			continue;
		order.step.commands.of[i] = sitting->command;
		order.step.away[i] = sitting->absent > 0;
		order.step.record |= sitting->pulse.record;
		order.step.watchable &= sitting->pulse.watchable;
		sitting->command = (struct command){0};
	}
	if (seating_people(seating) > 0)
		give(seating, &order);
}

struct status seating_status(const struct seating *seating, int32_t player)
{
	const struct sitting *sitting = &seating->sittings[player - 1];
	const int32_t left = sitting->absent > 0 ? SEATING_KEEPS_SEAT - sitting->absent
	                                         : SEATING_IDLE_LIMIT - sitting->idle;

	return (struct status){.game = stage_game(&seating->stage),
	                       .player = player,
	                       .idle_in = left < SEATING_WARNING ? left / TICKS_PER_SECOND + 1 : 0,
	                       .returned = sitting->returned};
}
