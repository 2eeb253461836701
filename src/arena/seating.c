#include "arena/seating.h"

#include <string.h>

void seating_start(struct seating *seating, enum mode mode, int64_t identity)
{
	memset(seating, 0, sizeof *seating);
	room_state_start(&seating->state, mode, identity);
}

void seating_name_room(struct seating *seating, struct name name)
{
	seating->name = name;
	match_use_warm_ups(&seating->state.match);
}

static bool is_warming_up(const struct seating *seating)
{
	return match_is_warming_up(&seating->state.match);
}

static int32_t owner_of(const struct seating *seating)
{
	return seating->name.text[0] ? members_owner(&seating->members) : NOBODY;
}

static struct member *member_at(struct seating *seating, int32_t player)
{
	return &seating->members.list[seating->seats[player - 1].member];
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
		count += seating->seats[i].taken && seating->seats[i].absent == 0 &&
		         !seating->seats[i].pulse.away;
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

enum farewell seating_refusal(const struct seating *seating, const struct hello *hello)
{
	const enum farewell refusal = members_refusal(&seating->members, hello);

	if (hello->only_to_return)
		return FAREWELL_ELSEWHERE;
	if (refusal != FAREWELL_NONE)
		return refusal;
	return seating_people(seating) == MAX_PLAYERS ? FAREWELL_FULL : FAREWELL_NONE;
}

static int32_t take_new_seat(struct seating *seating, const struct hello *hello)
{
	const struct round_pilot person = {
		.role = hello->role, .key = hello->key, .name = hello->name};
	const int32_t player = give(seating, &(struct order){.kind = ORDER_JOIN, .person = person});
	struct member *member = members_arrive(&seating->members, hello, player);

	member->person = seating->state.people[player - 1];
	member->name = seating->state.match.entrants[player - 1].name;
	seating->seats[player - 1].member = (int32_t)(member - seating->members.list);
	return player;
}

void seating_rename(struct seating *seating, const struct renaming *renaming)
{
	give(seating, &(struct order){.kind = ORDER_RENAME, .renaming = *renaming});
	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		if (seating->seats[player - 1].taken)
			member_at(seating, player)->name =
				seating->state.match.entrants[player - 1].name;
}

int32_t seating_admit(struct seating *seating, const struct hello *hello)
{
	int32_t player = seat_kept_for(seating, hello->token);
	const bool returned = player != NOBODY;

	if (!returned && seating_refusal(seating, hello) != FAREWELL_NONE)
		return NOBODY;
	if (!returned)
		player = take_new_seat(seating, hello);

	struct held_seat *seat = &seating->seats[player - 1];
	*seat = (struct held_seat){.taken = true,
	                           .returned = returned,
	                           .ready = seat->ready,
	                           .member = seat->member,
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
	if (seating->seats[player - 1].token != 0) {
		seating->seats[player - 1].dropped = true;
		return;
	}
	member_at(seating, player)->awaited = player == owner_of(seating);
	seating_leave(seating, player);
}

void seating_leave(struct seating *seating, int32_t player)
{
	struct member *member = member_at(seating, player);

	count_up(&member->spares_spent, seating->state.match.entrants[player - 1].spares_spent);
	members_leave(&seating->members, member);
	give(seating, &(struct order){.kind = ORDER_LEAVE, .player = player});
	seating->seats[player - 1] = (struct held_seat){0};
}

static void put_out(struct seating *seating, int32_t player, enum farewell why)
{
	seating_leave(seating, player);
	seating->seats[player - 1].lost_for = why;
}

static void remove_member(struct seating *seating, struct member *member, enum farewell why)
{
	const struct match *match = &seating->state.match;
	const int32_t refunded = match->spares_refunded;

	if (member->player != NOBODY)
		put_out(seating, member->player, why);
	member->removed = true;
	give(seating, &(struct order){.kind = ORDER_DISOWN,
	                              .disowned = {member->person, member->spares_spent}});
	seating->removals = (seating->removals + 1) % (UINT8_MAX + 1);
	seating->refunded = match->spares_refunded - refunded;
}

static void call_off_start(struct seating *seating, int32_t owner)
{
	seating->start_ordered = false;
	seating->seats[owner - 1].ready = false;
}

void seating_act(struct seating *seating, int32_t player, struct room_action action)
{
	struct members *members = &seating->members;
	struct member *target =
		action.kind == ROOM_REMOVE ? members_find(members, action.pilot) : NULL;

	if (!seating->name.text[0] && target)
		members_vote(members, member_at(seating, player), target);
	if (player != owner_of(seating))
		return;
	if (action.kind == ROOM_START)
		seating->start_ordered = is_warming_up(seating);
	else if (action.kind == ROOM_WAIT)
		call_off_start(seating, player);
	else if (action.kind == ROOM_LOCK || action.kind == ROOM_UNLOCK)
		members->locked = action.kind == ROOM_LOCK;
	else if (action.kind == ROOM_READMIT)
		members_readmit(members);
	else if (target && target->player != player)
		remove_member(seating, target, FAREWELL_REMOVED);
}

static int32_t idle_limit(const struct seating *seating)
{
	return is_warming_up(seating) ? SEATING_WARM_UP_LIMIT : SEATING_IDLE_LIMIT;
}

/* In a warm-up, to be in a menu or another window is only to wait. */
static bool absence_counts(const struct seating *seating, int32_t player)
{
	return is_cut_off(seating, player) ||
	       (seating->seats[player - 1].pulse.away && !is_warming_up(seating));
}

/* Idleness stands still during an absence, which is thus always given its whole minute. */
static void pass_time(struct seating *seating, int32_t player)
{
	struct held_seat *seat = &seating->seats[player - 1];

	seat->silent++;

	const bool absent = absence_counts(seating, player);
	seat->absent = absent ? seat->absent + 1 : 0;
	seat->idle += !absent;
	seat->ready ^= seat->command.confirm && is_warming_up(seating);
	if (seat->absent > SEATING_KEEPS_SEAT || seat->idle > idle_limit(seating))
		put_out(seating, player, absent ? FAREWELL_AWAY : FAREWELL_IDLE);
}

/* One pilot is not "most": the first to come would start without the rest. */
static bool most_are_ready(const struct seating *seating)
{
	int32_t ready = 0;
	int32_t there = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		ready += seating->seats[i].ready;
		there += seating->seats[i].ready && !is_cut_off(seating, i + 1);
	}
	return there > 1 && 2 * ready > seating_people(seating);
}

/* One who has walked away must not hold up the rest, who can do nothing if it is the owner. */
static bool waits_for_someone(const struct seating *seating)
{
	for (const struct held_seat *seat = seating->seats; seat < seating->seats + MAX_PLAYERS;
	     seat++)
		if (seat->taken && !seat->ready &&
		    int_min(seat->idle, seating->waited) < SEATING_PATIENCE)
			return true;
	return false;
}

/* Returns whether the warm-up is over. */
static bool count_down_to_start(struct seating *seating)
{
	seating->waited = most_are_ready(seating) ? seating->waited + 1 : 0;
	if (!seating->start_ordered && (seating->waited == 0 || waits_for_someone(seating))) {
		seating->countdown = 0;
		return false;
	}
	seating->countdown = seating->countdown > 0 ? seating->countdown - 1 : SEATING_COUNTDOWN;
	if (seating->countdown > 0)
		return false;
	seating->start_ordered = false;
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		seating->seats[i].ready = false;
		seating->seats[i].idle = 0;
	}
	return true;
}

void seating_tick(struct seating *seating)
{
	struct order order = {.kind = ORDER_STEP, .step = {.watchable = true}};
	struct member *voted_out = members_take_verdict(&seating->members);

	if (voted_out)
		remove_member(seating, voted_out, FAREWELL_VOTED_OUT);
	members_tick(&seating->members);
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		struct held_seat *seat = &seating->seats[i];

		if (seat->taken)
			pass_time(seating, i + 1);
		if (!seat->taken)
			continue;
		order.step.commands.of[i] = seat->command;
		order.step.away[i] = seat->absent > 0 || seat->pulse.away;
		order.step.record |= seat->pulse.record;
		order.step.watchable &= seat->pulse.watchable;
		seat->command = (struct command){0};
	}
	order.step.start = count_down_to_start(seating);
	if (seating_people(seating) > 0)
		give(seating, &order);
	for (int i = 0; i < MEMBERS_MOST && !room_state_in_round(&seating->state); i++)
		seating->members.list[i].spares_spent = 0;
}

static void describe_room(const struct seating *seating, int32_t player, struct roster *roster)
{
	const struct members *members = &seating->members;

	members_describe(members, &members->list[seating->seats[player - 1].member], roster);
	text_copy_safe(roster->name.text, sizeof roster->name.text, seating->name.text);
	roster->owner = owner_of(seating);
	roster->starts_in = (seating->countdown + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
	roster->removals = seating->removals;
	roster->refunded = seating->refunded;
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		const struct held_seat *seat = &seating->seats[i];

		roster->pilots[i].ready = seat->ready;
		roster->pilots[i].slow = seat->pulse.slow && !seat->dropped;
	}
}

struct status seating_status(const struct seating *seating, int32_t player)
{
	const struct held_seat *seat = &seating->seats[player - 1];
	const int32_t left = seat->absent > 0 ? SEATING_KEEPS_SEAT - seat->absent
	                                      : idle_limit(seating) - seat->idle;
	struct status status = {.game = room_state_game(&seating->state),
	                        .player = player,
	                        .idle_in = left < SEATING_WARNING ? left / TICKS_PER_SECOND + 1 : 0,
	                        .returned = seat->returned};

	describe_room(seating, player, &status.roster);
	return status;
}
