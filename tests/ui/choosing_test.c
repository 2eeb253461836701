#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/voyage/choice.h"
#include "rig/fast_room.h"
#include "ui/flying.h"

static struct game *const game = &app.session.solo.save.game;

static int32_t picked(void)
{
	return upgrade_count(game->players[0].upgrades);
}

/* With every card owed. */
static void offer_cards(const char *settings)
{
	driver_start((struct launch){.skip_title = true}, settings);
	game->voyage.credit = MAX_COUNT;
	choice_open(game, PHASE_CARDS);
	driver_run(SECONDS(1));
	ASSERT_SHOWS("PICK A CARD");
}

TEST(steering_moves_the_cursor_and_enter_takes_the_card_under_it)
{
	offer_cards("");
	const enum upgrade second = feed_viewpoint(SOLO->game.feed).player->cards[1];

	driver_key(K_RIGHT);
	driver_run(SECONDS(1));
	driver_key(K_ENTER);
	driver_run(1);
	ck_assert_int_eq(picked(), 1);
	ck_assert_int_eq(game->players[0].upgrades[0], second);
}

TEST(no_key_for_flying_picks_even_if_it_is_enter)
{
	offer_cards("key-fire = enter space\nkey-left = .");
	driver_type("\r .123456789wasdzfe");
	driver_run(SECONDS(1));
	ck_assert_int_eq(picked(), 0);
	ASSERT_SHOWS("/ takes it");
	driver_key('/');
	driver_run(1);
	ck_assert_int_eq(picked(), 1);
}

TEST_EACH(a_held_enter_takes_one_card, 3)
{
	offer_cards("");
	driver_hold(K_ENTER, MILLISECONDS(250) + nth * MILLISECONDS(200), SECONDS(3));
	driver_run(SECONDS(1));
	ck_assert_int_eq(picked(), 1);
}

TEST(two_quick_taps_take_two_cards)
{
	offer_cards("");
	for (int tap = 0; tap < 2; tap++) {
		driver_key(K_ENTER);
		driver_run(MILLISECONDS(500));
	}
	ck_assert_int_eq(picked(), 2);
}

/* A crew that stays at its first cards, until `line` is closed. It writes there once it is open. */
static void run_room(int line)
{
	static struct fast_room room;
	struct game *crew = &room.connections.seating.state.match.game;

	if (!fast_room_open(&room, HOST, MODE_CREW, 1) || write(line, "", 1) != 1)
		_exit(1);
	while (poll(&(struct pollfd){line, POLLIN, 0}, 1, 10) == 0) {
		fast_room_tick(&room);
		if (crew->ticks > 0 && crew->wave.phase == PHASE_FLYING) {
			crew->voyage.credit = MAX_COUNT;
			choice_open(crew, PHASE_CARDS);
		}
		crew->wave.ticks = SECONDS(1);
	}
	fast_room_close(&room);
	_exit(0);
}

TEST(in_a_room_enter_takes_a_card_but_not_while_it_takes_the_ship_back)
{
	int line[2];
	char opened;

	ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, line), 0);
	ck_assert_int_eq(mkdir(HOST, 0700), 0);

	const pid_t room = fork();
	close(line[room == 0]);
	if (room == 0)
		run_room(line[0]);
	ck_assert_int_eq(read(line[1], &opened, 1), 1);
	driver_visit('a', (struct launch){.arena = true, .room.mode = MODE_CREW});
	flying_await_seat();
	FLY_UNTIL(flying_own()->cards[0] != UPGRADE_NONE);

	const enum upgrade second = flying_own()->cards[1];
	ARENA->state = ARENA_INTERRUPTED;
	driver_type("\r");
	driver_key(K_RIGHT);
	FLY_UNTIL(flying_own()->cursor == 1);
	ck_assert_int_eq(upgrade_count(flying_own()->upgrades), 0);
	driver_key(K_ENTER);
	FLY_UNTIL(flying_own()->upgrades[0] == second);
	close(line[1]);
	ck_assert_int_eq(waitpid(room, NULL, 0), room);
}
