#include "arena/protocol.h"

#include <string.h>

#include "scene/scene.h"

_Static_assert(sizeof(struct hello) <= PROTOCOL_LONGEST_REQUEST, "a hello must fit");

/* Every field of a small message is a whole number of bytes. */
struct small {
	struct bits_out bits;
	uint8_t data[sizeof(struct status)]; /* the longest */
};

static struct bits_out *begin(struct small *small)
{
	small->bits = (struct bits_out){.data = small->data, .size = sizeof small->data};
	return &small->bits;
}

static void put_byte(struct bits_out *out, int32_t value)
{
	bits_put(out, (uint32_t)value, 8);
}

static int32_t get_byte(struct bits_in *in, int32_t most)
{
	const int32_t value = (int32_t)bits_get(in, 8);

	return bits_require(in, value <= most) ? value : 0;
}

static bool get_flag(struct bits_in *in)
{
	return get_byte(in, 1);
}

static void put_wide(struct bits_out *out, uint64_t value)
{
	bits_put(out, (uint32_t)(value >> 32), 32);
	bits_put(out, (uint32_t)value, 32);
}

static uint64_t get_wide(struct bits_in *in)
{
	const uint64_t high = bits_get(in, 32);

	return high << 32 | bits_get(in, 32);
}

static void put_text(struct bits_out *out, const char *text)
{
	put_byte(out, (int32_t)strlen(text));
	for (; *text; text++)
		put_byte(out, (uint8_t)*text);
}

static void get_text(struct bits_in *in, char *text, size_t size)
{
	const int32_t length = get_byte(in, (int32_t)size - 1);

	memset(text, 0, size);
	for (int32_t i = 0; i < length; i++)
		text[i] = (char)bits_get(in, 8);
}

static void put_pulse(struct bits_out *out, struct pulse pulse)
{
	put_byte(out, pulse.away);
	put_byte(out, pulse.stalled);
	put_byte(out, pulse.keyed);
	put_byte(out, pulse.watchable);
	put_byte(out, pulse.record);
	put_byte(out, pulse.slow);
}

static struct pulse get_pulse(struct bits_in *in)
{
	struct pulse pulse = {.away = get_flag(in)};

	pulse.stalled = get_flag(in);
	pulse.keyed = get_flag(in);
	pulse.watchable = get_flag(in);
	pulse.record = get_flag(in);
	pulse.slow = get_flag(in);
	return pulse;
}

static void require_end(struct bits_in *in)
{
	bits_require(in, in->used == 8 * in->size);
}

void protocol_put(struct bytes *out, enum message_kind kind, const struct bits_out *body)
{
	const size_t length = body ? bits_length(body) : 0;
	const uint8_t header[PROTOCOL_HEADER] = {(uint8_t)kind, (uint8_t)(length >> 16),
	                                         (uint8_t)(length >> 8), (uint8_t)length};

	bytes_add(out, (const char *)header, sizeof header);
	if (body)
		bytes_add(out, (const char *)body->data, length);
}

size_t protocol_size(const char *header)
{
	struct bits_in length = {.data = (const uint8_t *)header + 1, .size = PROTOCOL_HEADER - 1};

	return PROTOCOL_HEADER + bits_get(&length, 24);
}

struct protocol_message protocol_open(const char *data)
{
	return (struct protocol_message){(uint8_t)data[0],
	                                 {.data = (const uint8_t *)data + PROTOCOL_HEADER,
	                                  .size = protocol_size(data) - PROTOCOL_HEADER}};
}

void protocol_put_hello(struct bytes *out, const struct hello *hello)
{
	struct small small;
	struct bits_out *body = begin(&small);

	put_wide(body, (uint64_t)hello->room);
	put_wide(body, hello->token);
	put_wide(body, hello->address);
	put_byte(body, (int32_t)hello->role);
	put_text(body, hello->key.hex);
	put_text(body, hello->name.text);
	put_pulse(body, hello->pulse);
	put_byte(body, hello->only_to_return);
	protocol_put(out, MESSAGE_HELLO, body);
}

struct hello protocol_get_hello(struct bits_in *body)
{
	struct hello hello = {.room = (int64_t)(get_wide(body) & INT64_MAX)};
	struct digest key;

	hello.token = get_wide(body);
	hello.address = get_wide(body);
	hello.role = (enum role)get_byte(body, ROLE_GUEST);
	get_text(body, key.hex, sizeof key.hex);
	if (hello.role == ROLE_PLAYER)
		bits_require(body, sha256_read(key.hex, &hello.key));
	get_text(body, hello.name.text, sizeof hello.name.text);
	hello.name = name_from(hello.name.text);
	hello.pulse = get_pulse(body);
	hello.only_to_return = get_flag(body);
	require_end(body);
	return hello;
}

void protocol_put_command(struct bytes *out, const struct command *command)
{
	struct small small;
	struct bits_out *body = begin(&small);

	put_byte(body, (int32_t)command->steer);
	put_byte(body, command->brake);
	put_byte(body, command->fire);
	put_byte(body, command->special);
	put_byte(body, command->turn_gun);
	put_byte(body, int_min(command->next_special, PROTOCOL_MOST_SWITCHES));
	put_byte(body, (int32_t)command->call);
	put_byte(body, command->confirm);
	protocol_put(out, MESSAGE_COMMAND, body);
}

struct command protocol_get_command(struct bits_in *body)
{
	struct command command = {.steer = (enum direction)get_byte(body, DIRECTION_COUNT - 1)};

	command.brake = get_flag(body);
	command.fire = get_flag(body);
	command.special = get_flag(body);
	command.turn_gun = get_flag(body);
	command.next_special = (uint8_t)get_byte(body, PROTOCOL_MOST_SWITCHES);
	command.call = (enum call)get_byte(body, CALL_COUNT - 1);
	command.confirm = get_flag(body);
	require_end(body);
	return command;
}

void protocol_put_pulse(struct bytes *out, struct pulse pulse)
{
	struct small small;
	struct bits_out *body = begin(&small);

	put_pulse(body, pulse);
	protocol_put(out, MESSAGE_PULSE, body);
}

struct pulse protocol_get_pulse(struct bits_in *body)
{
	const struct pulse pulse = get_pulse(body);

	require_end(body);
	return pulse;
}

void protocol_put_action(struct bytes *out, struct room_action action)
{
	struct small small;
	struct bits_out *body = begin(&small);

	put_byte(body, (int32_t)action.kind);
	bits_put(body, (uint32_t)action.pilot, 32);
	protocol_put(out, MESSAGE_ACTION, body);
}

static int32_t get_id(struct bits_in *in)
{
	return (int32_t)(bits_get(in, 32) & INT32_MAX);
}

struct room_action protocol_get_action(struct bits_in *body)
{
	struct room_action action = {
		.kind = (enum room_action_kind)get_byte(body, ROOM_ACTION_COUNT - 1)};

	action.pilot = get_id(body);
	require_end(body);
	return action;
}

static void put_roster(struct bits_out *out, const struct roster *roster)
{
	put_text(out, roster->name.text);
	put_byte(out, roster->owner);
	put_byte(out, roster->locked);
	put_byte(out, roster->keeps_out);
	put_byte(out, roster->starts_in);
	put_byte(out, roster->removals);
	put_byte(out, roster->refunded);
	for (int i = 0; i < ROSTER_PILOTS; i++) {
		const struct roster_pilot *pilot = &roster->pilots[i];

		bits_put(out, (uint32_t)pilot->id, 32);
		put_text(out, pilot->name.text);
		put_byte(out, pilot->ready);
		put_byte(out, pilot->slow);
		put_byte(out, pilot->votes);
		put_byte(out, pilot->votes_needed);
		put_byte(out, pilot->may_vote);
	}
}

static void get_roster(struct bits_in *in, struct roster *roster)
{
	get_text(in, roster->name.text, sizeof roster->name.text);
	roster->owner = get_byte(in, MAX_PLAYERS);
	roster->locked = get_flag(in);
	roster->keeps_out = get_flag(in);
	roster->starts_in = get_byte(in, 9);
	roster->removals = get_byte(in, UINT8_MAX);
	roster->refunded = get_byte(in, UINT8_MAX);
	for (int i = 0; i < ROSTER_PILOTS; i++) {
		struct roster_pilot *pilot = &roster->pilots[i];

		pilot->id = get_id(in);
		get_text(in, pilot->name.text, sizeof pilot->name.text);
		pilot->ready = get_flag(in);
		pilot->slow = get_flag(in);
		pilot->votes = get_byte(in, MAX_PLAYERS);
		pilot->votes_needed = get_byte(in, MAX_PLAYERS);
		pilot->may_vote = get_flag(in);
	}
}

void protocol_put_status(struct bytes *out, const struct status *status)
{
	struct small small;
	struct bits_out *body = begin(&small);

	put_wide(body, (uint64_t)status->game);
	put_byte(body, status->player);
	put_byte(body, status->idle_in);
	bits_put(body, (uint32_t)status->watchers, 16);
	put_byte(body, status->returned);
	put_roster(body, &status->roster);
	protocol_put(out, MESSAGE_STATUS, body);
}

struct status protocol_get_status(struct bits_in *body)
{
	struct status status = {.game = (int64_t)(get_wide(body) & INT64_MAX)};

	status.player = get_byte(body, MAX_PLAYERS);
	bits_require(body, status.player != NOBODY);
	status.idle_in = get_byte(body, UINT8_MAX);
	status.watchers = (int32_t)bits_get(body, 16);
	status.returned = get_flag(body);
	get_roster(body, &status.roster);
	require_end(body);
	return status;
}

static bool same_pilot(const struct roster_pilot *a, const struct roster_pilot *b)
{
	return a->id == b->id && strcmp(a->name.text, b->name.text) == 0 && a->ready == b->ready &&
	       a->slow == b->slow && a->votes == b->votes && a->votes_needed == b->votes_needed &&
	       a->may_vote == b->may_vote;
}

static bool same_roster(const struct roster *a, const struct roster *b)
{
	for (int i = 0; i < ROSTER_PILOTS; i++)
		if (!same_pilot(&a->pilots[i], &b->pilots[i]))
			return false;
	return a->owner == b->owner && a->locked == b->locked && a->keeps_out == b->keeps_out &&
	       a->starts_in == b->starts_in && a->removals == b->removals;
}

bool protocol_same_status(const struct status *a, const struct status *b)
{
	return a->game == b->game && a->player == b->player && a->idle_in == b->idle_in &&
	       a->watchers == b->watchers && same_roster(&a->roster, &b->roster);
}

void protocol_put_farewell(struct bytes *out, enum farewell farewell)
{
	struct small small;
	struct bits_out *body = begin(&small);

	put_byte(body, (int32_t)farewell);
	protocol_put(out, MESSAGE_FAREWELL, body);
}

enum farewell protocol_get_farewell(struct bits_in *body)
{
	const enum farewell farewell = (enum farewell)get_byte(body, FAREWELL_COUNT - 1);

	bits_require(body, farewell != FAREWELL_NONE);
	require_end(body);
	return farewell;
}
