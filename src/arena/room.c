#include "arena/room.h"

#include <string.h>

void room_start(struct room *room, enum mode mode, int64_t identity)
{
	memset(room, 0, sizeof *room);
	stage_start(&room->stage, mode, identity);
}

static int32_t give(struct room *room, const struct order *order)
{
	if (room->listener.hear)
		room->listener.hear(room->listener.context, order);
	return stage_obey(&room->stage, order);
}

int32_t room_people(const struct room *room)
{
	int32_t count = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		count += room->sittings[i].taken;
	return count;
}

bool room_is_silent(const struct room *room, int32_t player)
{
	return room->sittings[player - 1].silent > ROOM_SILENCE;
}

static bool is_cut_off(const struct room *room, int32_t player)
{
	const struct sitting *sitting = &room->sittings[player - 1];

	return sitting->dropped || sitting->pulse.stalled || room_is_silent(room, player);
}

/* Only a key is sure to be one person's: any other token may be a neighbour's too. */
bool room_keeps(const struct room *room, int32_t player)
{
	const struct sitting *sitting = &room->sittings[player - 1];

	return sitting->taken && (sitting->role == ROLE_PLAYER || is_cut_off(room, player));
}

/* Of two with one token, a stalled one may yet come back by itself. */
static int32_t seat_kept_for(const struct room *room, uint64_t token)
{
	int32_t found = NOBODY;

	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		if (room_keeps(room, player) && room->sittings[player - 1].token == token &&
		    (found == NOBODY || room->sittings[player - 1].dropped))
			found = player;
	return found;
}

int32_t room_admit(struct room *room, const struct hello *hello)
{
	int32_t player = seat_kept_for(room, hello->token);
	const bool returned = player != NOBODY;

	if (!returned && (hello->only_to_return || room_people(room) == MAX_PLAYERS))
		return NOBODY;
	if (!returned)
		player = give(room, &(struct order){.kind = ORDER_JOIN,
		                                    .person = {.role = hello->role,
		                                               .key = hello->key,
		                                               .name = hello->name}});
	room->sittings[player - 1] = (struct sitting){.taken = true,
	                                              .returned = returned,
	                                              .token = hello->token,
	                                              .role = hello->role,
	                                              .pulse = hello->pulse};
	return player;
}

/* However many come, they ask no more than one command can. */
void room_command(struct room *room, int32_t player, const struct command *command)
{
	struct command *merged = &room->sittings[player - 1].command;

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

void room_pulse(struct room *room, int32_t player, struct pulse pulse)
{
	struct sitting *sitting = &room->sittings[player - 1];

	sitting->pulse = pulse;
	sitting->silent = 0;
	if (pulse.keyed)
		sitting->idle = 0;
}

void room_drop(struct room *room, int32_t player)
{
	room->sittings[player - 1].dropped = true;
}

void room_leave(struct room *room, int32_t player)
{
	give(room, &(struct order){.kind = ORDER_LEAVE, .player = player});
	room->sittings[player - 1] = (struct sitting){0};
}

/* Idleness stands still during an absence, which is thus always given its whole minute. */
static void pass_time(struct room *room, int32_t player)
{
	struct sitting *sitting = &room->sittings[player - 1];

	sitting->silent++;

	const bool away = sitting->pulse.away || is_cut_off(room, player);
	sitting->absent = away ? sitting->absent + 1 : 0;
	sitting->idle += !away;
	if (sitting->absent > ROOM_KEEPS_SEAT || sitting->idle > ROOM_IDLE_LIMIT) {
		room_leave(room, player);
		sitting->ousted = away ? FAREWELL_AWAY : FAREWELL_IDLE;
	}
}

void room_tick(struct room *room)
{
	struct order order = {.kind = ORDER_STEP, .step = {.watchable = true}};

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		struct sitting *sitting = &room->sittings[i];

		sitting->ousted = FAREWELL_NONE;
		if (sitting->taken)
			pass_time(room, i + 1);
		if (!sitting->taken)
			continue;
		order.step.commands.of[i] = sitting->command;
		order.step.away[i] = sitting->absent > 0;
		order.step.record |= sitting->pulse.record;
		order.step.watchable &= sitting->pulse.watchable;
		sitting->command = (struct command){0};
	}
	if (room_people(room) > 0)
		give(room, &order);
}

struct status room_status(const struct room *room, int32_t player)
{
	const struct sitting *sitting = &room->sittings[player - 1];
	const int32_t left = sitting->absent > 0 ? ROOM_KEEPS_SEAT - sitting->absent
	                                         : ROOM_IDLE_LIMIT - sitting->idle;

	return (struct status){.game = stage_game(&room->stage),
	                       .player = player,
	                       .idle_in = left < ROOM_WARNING ? left / TICKS_PER_SECOND + 1 : 0,
	                       .returned = sitting->returned};
}
