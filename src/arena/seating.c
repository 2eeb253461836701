#include "arena/seating.h"

#include <string.h>

void seating_start(struct seating *seating, enum mode mode, int64_t identity)
{
	memset(seating, 0, sizeof *seating);
	room_state_start(&seating->state, mode, identity);
}

static int32_t give(struct seating *seating, const struct order *order)
{
	if (seating->listener.hear)
		seating->listener.hear(seating->listener.context, order);
	return room_state_apply(&seating->state, order);
}

int32_t seating_people(const struct seating *seating)
{
	int32_t count = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		count += seating->seats[i].taken;
	return count;
}

uint64_t seating_address(const struct seating *seating, uint64_t last)
{
	uint64_t address = last;

	for (int32_t i = MAX_PLAYERS - 1; i >= 0; i--) {
		if (!seating->seats[i].taken)
			continue;
		address = seating->seats[i].address;
		if (address == last)
			break;
	}
	return address;
}

int32_t seating_present(const struct seating *seating)
{
	int32_t count = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		count += seating->seats[i].taken && seating->seats[i].absent == 0;
	return count;
}

bool seating_is_silent(const struct seating *seating, int32_t player)
{
	return seating->seats[player - 1].silent > SEATING_SILENCE;
}

static bool is_cut_off(const struct seating *seating, int32_t player)
{
	const struct held_seat *seat = &seating->seats[player - 1];

	return seat->dropped || seat->pulse.stalled || seating_is_silent(seating, player);
}

/* A host's player has one visit at a time. Anyone else may want a second seat. */
bool seating_keeps(const struct seating *seating, int32_t player)
{
	const struct held_seat *seat = &seating->seats[player - 1];

	return seat->taken && seat->token != 0 &&
	       (seat->role == ROLE_PLAYER || is_cut_off(seating, player));
}

/* Of two with one token, a stalled one may yet come back by itself. */
static int32_t seat_kept_for(const struct seating *seating, uint64_t token)
{
	int32_t found = NOBODY;

	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		if (seating_keeps(seating, player) && seating->seats[player - 1].token == token &&
		    (found == NOBODY || seating->seats[player - 1].dropped))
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
	seating->seats[player - 1] = (struct held_seat){.taken = true,
	                                                .returned = returned,
	                                                .token = hello->token,
	                                                .address = hello->address,
	                                                .role = hello->role,
	                                                .pulse = hello->pulse};
	return player;
}

/* However many come, they ask no more than one command can. */
void seating_command(struct seating *seating, int32_t player, const struct command *command)
{
	struct command *merged = &seating->seats[player - 1].command;

	if (command->steer != DIRECTION_NONE) {
		merged->steer = command->steer;
		merged->brake = false;
	}
	merged->brake |= command->brake;
	merged->fire |= command->fire;
	merged->confirm |= command->confirm;
	merged->special |= command->special;
	merged->turn_gun ^= command->turn_gun;
	merged->next_special = (uint8_t)int_min(merged->next_special + command->next_special,
	                                        PROTOCOL_MOST_SWITCHES);
	if (command->call != CALL_NONE)
		merged->call = command->call;
}

void seating_pulse(struct seating *seating, int32_t player, struct pulse pulse)
{
	struct held_seat *seat = &seating->seats[player - 1];

	seat->pulse = pulse;
	seat->silent = 0;
	if (pulse.keyed)
		seat->idle = 0;
}

void seating_drop(struct seating *seating, int32_t player)
{
	if (seating->seats[player - 1].token == 0)
		seating_leave(seating, player);
	else
		seating->seats[player - 1].dropped = true;
}

void seating_leave(struct seating *seating, int32_t player)
{
	give(seating, &(struct order){.kind = ORDER_LEAVE, .player = player});
	seating->seats[player - 1] = (struct held_seat){0};
}

/* Idleness stands still during an absence, which is thus always given its whole minute. */
static void pass_time(struct seating *seating, int32_t player)
{
	struct held_seat *seat = &seating->seats[player - 1];

	seat->silent++;

	const bool away = seat->pulse.away || is_cut_off(seating, player);
	seat->absent = away ? seat->absent + 1 : 0;
	seat->idle += !away;
	if (seat->absent > SEATING_KEEPS_SEAT || seat->idle > SEATING_IDLE_LIMIT) {
		seating_leave(seating, player);
		seat->lost_for = away ? FAREWELL_AWAY : FAREWELL_IDLE;
	}
}

void seating_tick(struct seating *seating)
{
	struct order order = {.kind = ORDER_STEP, .step = {.watchable = true}};

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		struct held_seat *seat = &seating->seats[i];

		seat->lost_for = FAREWELL_NONE;
		if (seat->taken)
			pass_time(seating, i + 1);
		if (!seat->taken)
			continue;
		order.step.commands.of[i] = seat->command;
		order.step.away[i] = seat->absent > 0;
		order.step.record |= seat->pulse.record;
		order.step.watchable &= seat->pulse.watchable;
		seat->command = (struct command){0};
	}
	if (seating_people(seating) > 0)
		give(seating, &order);
}

struct status seating_status(const struct seating *seating, int32_t player)
{
	const struct held_seat *seat = &seating->seats[player - 1];
	const int32_t left = seat->absent > 0 ? SEATING_KEEPS_SEAT - seat->absent
	                                      : SEATING_IDLE_LIMIT - seat->idle;

	return (struct status){.game = room_state_game(&seating->state),
	                       .player = player,
	                       .idle_in = left < SEATING_WARNING ? left / TICKS_PER_SECOND + 1 : 0,
	                       .returned = seat->returned};
}
