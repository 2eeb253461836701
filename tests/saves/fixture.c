#include "saves/fixture.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

struct store fixture_store(const char *folder)
{
	struct store store;

	store_start_local(&store, file_path(folder, "", ""));
	return store;
}

struct store fixture_player(char key, int32_t most_homes)
{
	struct visitor visitor = {.key = {""}};
	struct store store;

	memset(visitor.key.hex, key, sizeof visitor.key.hex - 1);
	store_start_hosted(&store, file_path("host", "", ""), &visitor, visitor.key, most_homes);
	return store;
}

pid_t fixture_fork(void)
{
	const pid_t child = fork();

	if (child == 0) {
		/* Check's handlers would pass these on to the whole test. */
		signal(SIGTERM, SIG_DFL);
		signal(SIGALRM, SIG_DFL);
		alarm(60);
	}
	return child;
}

char fixture_await_byte(const int news[2])
{
	char byte;

	close(news[1]);
	ck_assert_int_eq(read(news[0], &byte, 1), 1);
	close(news[0]);
	return byte;
}

pid_t fixture_hold_lock(const char *path)
{
	int news[2];

	ck_assert_int_eq(pipe(news), 0);
	const pid_t child = fixture_fork();
	if (child == 0) {
		if (file_lock(path) >= 0 && write(news[1], "", 1) == 1)
			pause();
		_exit(EXIT_FAILURE);
	}
	fixture_await_byte(news);
	return child;
}

void fixture_kill(pid_t child)
{
	kill(child, SIGKILL);
	waitpid(child, NULL, 0);
}

struct save *fixture_game(int64_t id, int32_t points)
{
	static struct save save;

	save.id = id;
	save.mode = MODE_RANKED;
	save.pauses = 0;
	game_start(&save.game, (struct setup){11, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 1);
	for (int tick = 0; tick < SECONDS(2); tick++)
		game_step(&save.game, &(struct commands){0});
	save.game.players[0].score = points;
	return &save;
}

struct save *fixture_doom(struct save *save)
{
	struct unit *ship = ship_of(&save->game, 1);

	save->game.players[0].ships = 0;
	save->game.players[0].lost_to = UNIT_RAIDER;
	ship->state = STATE_WRECKED;
	ship->state_ticks = SHIP_WRECK_TIME;
	return save;
}

void fixture_plant(const char *folder, const struct save *save)
{
	struct store store = fixture_store(folder);
	static struct save earlier;
	struct save_lock hold = {0};

	saves_take(&store, save->mode, 0, &hold, &earlier);
	ck_assert_msg(saves_write(&store, &hold, save, &store.error), "%s", store.error.text);
	save_lock_release(&hold);
}

enum verdict fixture_parse(const struct format *format, const char *text, void *record,
                           struct parse_error *parse_error)
{
	struct reader reader;

	reader_start(&reader, text, strlen(text));
	return format->parse(&reader, record, parse_error);
}

char *fixture_print(const struct format *format, const void *record)
{
	char *text = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&text, &length);

	format->print(out, record);
	fclose(out);
	return text;
}

enum {
	ORDINARY_USER = 65534
};

void fixture_become_ordinary(void)
{
	if (geteuid() == 0)
		ck_assert(chown(".", ORDINARY_USER, (gid_t)-1) == 0 && seteuid(ORDINARY_USER) == 0);
}

void fixture_end_as_ordinary(void)
{
	_exit(EXIT_SUCCESS);
}
