/* A room's connections, over real sockets but in simulated time. */
#include "arena/connections.h"

#include <sys/socket.h>
#include <unistd.h>

#include "arena/callers.h"
#include "arena/receiver.h"
#include "scene/likeness.h"
#include "test.h"

struct peer {
	struct channel channel;
	struct receiver receiver;
	struct scene scene;
	int scenes, keyframes;
};

static struct connections connections;
static struct peer ann, bob;

static void dial(struct channel *channel)
{
	int ends[2];

	ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
	connections_add(&connections, ends[0]);
	channel_open(channel, ends[1], PROTOCOL_LONGEST_PIECE);
}

static void call(struct peer *peer, struct hello hello)
{
	dial(&peer->channel);
	receiver_start(&peer->receiver);
	protocol_put_hello(&peer->channel.out, &hello);
	channel_flush(&peer->channel);
}

static void pulse(struct peer *peer)
{
	protocol_put_pulse(&peer->channel.out, callers_pulse);
	channel_flush(&peer->channel);
}

static void catch_up(struct peer *peer)
{
	struct protocol_message message;

	while (channel_read(&peer->channel)) {
		while (channel_take(&peer->channel, &message)) {
			peer->keyframes += message.kind == MESSAGE_KEYFRAME;
			peer->scenes += receiver_take(&peer->receiver, message, &peer->scene);
		}
	}
}

static void require_up_to_date(struct peer *peer)
{
	catch_up(peer);
	likeness_require(&peer->scene, &connections.seating.state.match.scene, ROWS(1) / 8);
}

/* Ann does all that she should, and must never miss a scene. */
static void tick(void)
{
	pulse(&ann);
	connections_tick(&connections);
	require_up_to_date(&ann);
	REQUIRE(ann.keyframes == 1, "Ann has fallen behind");
}

static void open_room(enum mode mode)
{
	connections_start(&connections, mode, CALLERS_ROOM);
	call(&ann, callers_hello(ROLE_PLAYER, 1, "Ann"));
	tick();
}

static void seat_bob(void)
{
	call(&bob, callers_hello(ROLE_PLAYER, 2, "Bob"));
	tick();
	require_up_to_date(&bob);
}

static enum seat bobs_seat(void)
{
	return ann.scene.players[1].pilot.seat;
}

TEST_EACH(a_client_has_every_scene_and_its_terrain_from_round_to_round, 2)
{
	open_room(nth ? MODE_RIVALS : MODE_CREW);

	const int64_t first = ann.receiver.status.game;
	while (ann.scene.round.number == 1) {
		tick();
		likeness_require_terrain(&ann.scene, &connections.seating.state.match.scene);
	}
	ck_assert(ann.receiver.status.game != first && ann.receiver.status.player == 1);
}

TEST(a_command_shows_in_the_very_next_scene)
{
	open_room(MODE_CREW);
	protocol_put_command(&ann.channel.out, &(struct command){.call = CALL_THANKS});
	tick();
	ck_assert_int_eq(ann.scene.players[0].pilot.call, CALL_THANKS);
}

TEST(one_who_never_reads_has_one_scene_held_for_them_and_then_gets_a_keyframe)
{
	open_room(MODE_RIVALS);
	seat_bob();
	setsockopt(connections.clients[1].channel.socket, SOL_SOCKET, SO_SNDBUF, &(int){4096},
	           sizeof(int));
	while (ann.scene.round.number == 1) {
		pulse(&bob);
		tick();
		REQUIRE(connections.clients[1].channel.out.length < 4096, "a queue is growing");
	}
	catch_up(&bob);
	for (int i = 0; i < 20; i++) {
		tick();
		catch_up(&bob);
	}
	require_up_to_date(&bob);
	likeness_require_terrain(&bob.scene, &ann.scene);
	ck_assert(bob.keyframes >= 2 && bob.scenes < ann.scenes / 2);
}

TEST(one_who_falls_silent_is_away_and_is_sent_no_backlog)
{
	open_room(MODE_CREW);
	seat_bob();
	for (int i = 0; i < SECONDS(5); i++)
		tick();
	ck_assert_int_eq(bobs_seat(), SEAT_AWAY);
	pulse(&bob);
	tick();
	require_up_to_date(&bob);
	ck_assert(bobs_seat() == SEAT_PERSON && bob.scenes <= SEATING_SILENCE + 2);
}

TEST(a_flood_is_read_no_faster_than_a_gulp_a_tick)
{
	open_room(MODE_CREW);
	seat_bob();
	while (bob.channel.out.length < 4 * CHANNEL_GULP)
		protocol_put_command(&bob.channel.out, &(struct command){.fire = true});
	protocol_put(&bob.channel.out, MESSAGE_BYE, NULL);
	ck_assert(channel_flush(&bob.channel));
	for (int i = 0; i < 4; i++)
		tick();
	ck_assert_int_eq(bobs_seat(), SEAT_PERSON);
	tick();
	ck_assert_int_eq(bobs_seat(), SEAT_COMPUTER);
}

TEST(a_hello_may_come_a_byte_at_a_time)
{
	const struct hello hello = callers_hello(ROLE_GUEST, 2, "Bo\033b");
	struct bytes whole = {0};

	open_room(MODE_CREW);
	dial(&bob.channel);
	protocol_put_hello(&whole, &hello);
	for (size_t i = 0; i < whole.length; i += 1 + (i > 20) * 9) {
		bytes_add(&bob.channel.out, whole.data + i,
		          int_min(1 + (i > 20) * 9, (int32_t)(whole.length - i)));
		channel_flush(&bob.channel);
		tick();
	}
	ck_assert_int_eq(bobs_seat(), SEAT_PERSON);
	ASSERT_LACKS(ann.scene.players[1].pilot.name.text, "\033");
	bytes_free(&whole);
}

TEST_EACH(a_goodbye_frees_the_seat_and_a_hang_up_keeps_it, 2)
{
	open_room(MODE_CREW);
	seat_bob();
	tick();
	if (nth)
		protocol_put(&bob.channel.out, MESSAGE_BYE, NULL);
	channel_flush(&bob.channel);
	channel_close(&bob.channel);
	tick();
	ck_assert_int_eq(bobs_seat(), nth ? SEAT_COMPUTER : SEAT_AWAY);
}

TEST(a_second_connection_takes_a_players_seat_from_the_first)
{
	static struct peer again;

	open_room(MODE_CREW);
	seat_bob();
	call(&again, callers_hello(ROLE_PLAYER, 2, "Bob"));
	tick();
	catch_up(&bob);
	require_up_to_date(&again);
	ck_assert(bob.receiver.farewell == FAREWELL_REPLACED && bob.channel.ended);
	ck_assert(again.receiver.status.player == 2 && again.receiver.status.returned);
}

TEST(one_who_is_put_out_is_told_why_however_long_they_have_been_stopped)
{
	open_room(MODE_RIVALS);
	seat_bob();
	for (int i = 0; i <= SEATING_SILENCE + SEATING_KEEPS_SEAT; i++)
		tick();
	catch_up(&bob);
	ck_assert(bob.receiver.farewell == FAREWELL_AWAY && bobs_seat() == SEAT_COMPUTER);
}

TEST(a_removed_pilot_is_told_even_if_their_seat_is_taken_in_the_same_tick)
{
	static struct peer cy;

	open_room(MODE_CREW);
	connections.seating.name = name_from("den");
	seat_bob();
	protocol_put_action(
		&ann.channel.out,
		(struct room_action){ROOM_REMOVE, ann.receiver.status.roster.pilots[1].id});
	call(&cy, callers_hello(ROLE_PLAYER, 3, "Cy"));
	tick();
	catch_up(&bob);
	ck_assert(bob.receiver.farewell == FAREWELL_REMOVED && bob.channel.ended);
	ck_assert_str_eq(ann.receiver.status.roster.pilots[1].name.text, "Cy");
}

TEST(a_hello_for_another_room_gets_no_seat)
{
	struct hello hello = callers_hello(ROLE_PLAYER, 2, "Bob");

	open_room(MODE_CREW);
	hello.room++;
	call(&bob, hello);
	tick();
	catch_up(&bob);
	ck_assert(bob.receiver.farewell == FAREWELL_ELSEWHERE && bob.scenes == 0);
}

#define BYTES(text)                                                                                \
	{                                                                                          \
		(text), sizeof(text) - 1                                                           \
	}
static const struct {
	const char *data;
	size_t length;
} nonsense[] = {
	BYTES("Z\0\0\0"),                 /* no such kind */
	BYTES("C\xff\xff\xff"),           /* too long */
	BYTES("C\0\0\1\1"),               /* too short */
	BYTES("C\0\0\7\x09\0\0\0\0\0\0"), /* no such direction */
	BYTES("C\0\0\7\0\0\0\0\0\0\x40"), /* no such call */
	BYTES("P\0\0\7\0\0\0\0\0\0\0"),   /* a byte to spare */
	BYTES("A\0\0\5\6\0\0\0\0"),       /* no such action */
	BYTES("H\0\0\0"),                 /* out of turn, or empty */
};

TEST_EACH(nonsense_ends_that_connection_and_no_other, 2 * COUNT_OF(nonsense))
{
	open_room(MODE_CREW);
	if (nth % 2)
		seat_bob();
	else
		dial(&bob.channel);
	bytes_add(&bob.channel.out, nonsense[nth / 2].data, nonsense[nth / 2].length);
	channel_flush(&bob.channel);
	tick();
	catch_up(&bob);
	ck_assert(bob.receiver.farewell == FAREWELL_GARBLED && bob.channel.ended);
	ck_assert_int_eq(bobs_seat(), nth % 2 ? SEAT_AWAY : SEAT_COMPUTER);
}

TEST(connections_that_say_nothing_keep_nobody_out_and_are_closed)
{
	static struct channel lurkers[2 * CONNECTIONS_MOST_CLIENTS];

	open_room(MODE_CREW);
	for (size_t i = 0; i < COUNT_OF(lurkers); i++)
		dial(&lurkers[i]);
	seat_bob();
	for (int i = 0; i < CONNECTIONS_HELLO_WAIT; i++)
		tick();
	for (size_t i = 0; i < COUNT_OF(lurkers); i++)
		ck_assert(!channel_read(&lurkers[i]) && lurkers[i].ended);
}

TEST_EACH(a_client_refuses_a_scene_that_comes_too_soon_or_is_unsound, 3)
{
	struct protocol_message message;

	connections_start(&connections, MODE_CREW, CALLERS_ROOM);
	call(&ann, callers_hello(ROLE_PLAYER, 1, "Ann"));
	connections_tick(&connections);
	while (channel_read(&ann.channel)) {
		while (channel_take(&ann.channel, &message)) {
			if (message.kind == MESSAGE_KEYFRAME && nth == 2)
				message.body.size /= 2;
			if (message.kind != "ST?"[nth])
				ck_assert(!receiver_take(&ann.receiver, message, &ann.scene));
		}
	}
	ck_assert(ann.receiver.farewell == FAREWELL_GARBLED && ann.scene.player_count == 0);
}
