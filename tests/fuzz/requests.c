/* What clients say to a room. An input is a script of connections, bytes and ticks. Whatever they
 * do from their one address, a bystander must keep her seat and get every scene. */
#include <sys/socket.h>

#include "arena/connections.h"
#include "arena/receiver.h"
#include "fuzz/fuzz.h"

enum {
	ROOM = 1,
	CALLERS = 32,
	MOST_TICKS = 12,
	STEP_HEAD = 3,
};

enum deed {
	DEED_BYTES,
	DEED_MESSAGE, /* the same, under a sound header */
	DEED_HELLO,
	DEED_HANG_UP,
	DEED_TICK,
	DEED_COUNT
};

static struct connections connections;
static struct channel callers[CALLERS];
static struct channel bystander;
static struct receiver receiver;
static struct scene scene;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static void dial(struct channel *channel)
{
	int ends[2];

	fuzz_require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
	connections_add(&connections, ends[0]);
	channel_open(channel, ends[1], PROTOCOL_LONGEST_PIECE);
}

static void tick(void)
{
	struct protocol_message message;
	int scenes = 0;

	if (receiver.has_scene)
		protocol_put_pulse(&bystander.out, (struct pulse){0});
	channel_flush(&bystander);
	connections_tick(&connections);
	while (channel_read(&bystander))
		while (channel_take(&bystander, &message))
			scenes += receiver_take(&receiver, message, &scene);
	fuzz_require(scenes == 1 && scene.players[0].pilot.seat == SEAT_PERSON);
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		fuzz_require_safe(scene.players[i].pilot.name.text);
}

static void say_hello(struct channel *channel, uint8_t who, const uint8_t *name, size_t length)
{
	struct hello hello = {.room = ROOM,
	                      .token = who / 4,
	                      .address = channel != &bystander,
	                      .role = (enum role)(who % (ROLE_GUEST + 1))};

	memset(hello.key.hex, '0' + who / 4 % 10, sizeof hello.key.hex - 1);
	memcpy(hello.name.text, name, length < sizeof hello.name ? length : sizeof hello.name - 1);
	protocol_put_hello(&channel->out, &hello);
}

/* Each step is a deed and its caller, a byte for the deed, a length, and that many bytes. */
static void follow(const uint8_t *data, size_t size)
{
	for (int ticks = 0; size >= STEP_HEAD && size >= STEP_HEAD + (size_t)data[2];) {
		struct channel *caller = &callers[data[0] / DEED_COUNT % CALLERS];
		const enum deed deed = (enum deed)(data[0] % DEED_COUNT);
		const size_t length = data[2];

		if (!caller->open)
			dial(caller);
		if (deed == DEED_MESSAGE)
			bytes_add(&caller->out, (char[]){(char)data[1], 0, 0, (char)length},
			          PROTOCOL_HEADER);
		if (deed == DEED_BYTES || deed == DEED_MESSAGE)
			bytes_add(&caller->out, (const char *)data + STEP_HEAD, length);
		if (deed == DEED_HELLO)
			say_hello(caller, data[1], data + STEP_HEAD, length);
		channel_flush(caller);
		if (deed == DEED_HANG_UP)
			channel_close(caller);
		if (deed == DEED_TICK && ticks++ < MOST_TICKS)
			tick();
		data += STEP_HEAD + length;
		size -= STEP_HEAD + length;
	}
}

/* Half the time this adds a step that is nearly sound, so that scripts soon fill a room. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
	static const uint8_t shapes[][2] = {{MESSAGE_COMMAND, 8},
	                                    {MESSAGE_PULSE, 6},
	                                    {MESSAGE_ACTION, 5},
	                                    {MESSAGE_BYE, 0},
	                                    {0, 4}};
	struct rng rng = rng_seeded(seed, 0);
	const uint8_t *shape = shapes[rng_next(&rng) % COUNT_OF(shapes)];

	if (rng_chance(&rng, 50) || size + STEP_HEAD + shape[1] > most)
		return LLVMFuzzerMutate(data, size, most);

	const int32_t deed = shape[0] ? DEED_MESSAGE : rng_between(&rng, DEED_HELLO, DEED_TICK);
	data[size++] = (uint8_t)(deed + DEED_COUNT * rng_between(&rng, 0, MAX_PLAYERS + 1));
	data[size++] = shape[0] ? shape[0] : (uint8_t)rng_next(&rng);
	data[size++] = shape[1];
	for (int i = 0; i < shape[1]; i++)
		data[size++] = shape[0] != MESSAGE_ACTION && rng_chance(&rng, 50);
	if (shape[0] == MESSAGE_ACTION) {
		data[size - shape[1]] = (uint8_t)rng_between(&rng, 0, ROOM_ACTION_COUNT - 1);
		data[size - 1] = (uint8_t)rng_between(&rng, 0, ROSTER_PILOTS);
	}
	return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct connections fresh[4];
	struct connections *start = &fresh[size % 4];
	struct round_result result;

	if (start->seating.state.room == 0) {
		connections_start(start, size % 2 ? MODE_CREW : MODE_RIVALS, ROOM);
		if (size % 4 >= 2)
			seating_name_room(&start->seating, name_from("den"));
	}
	connections = *start;
	memset(&receiver, 0, sizeof receiver);
	receiver_start(&receiver);
	dial(&bystander);
	say_hello(&bystander, ROLE_LOCAL, (const uint8_t *)"Ann", strlen("Ann"));
	tick();
	follow(data, size);
	tick();
	room_state_result(&connections.seating.state, 20260101, &result);
	for (int i = 0; i < result.pilot_count; i++)
		fuzz_require_safe(result.pilots[i].name.text);
	connections_stop(&connections, FAREWELL_CLOSED);
	channel_close(&bystander);
	for (int i = 0; i < CALLERS; i++)
		channel_close(&callers[i]);
	return 0;
}
