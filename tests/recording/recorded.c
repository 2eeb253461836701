#include "recording/recorded.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

struct result recorded_result(const struct store *store, int64_t game, int32_t points)
{
	struct result result = entries_result(store, points, "");

	result.game = game;
	return result;
}

void recorded_record(struct store *store, int64_t game, int64_t blocks)
{
	ck_assert_int_ge(retention_begin(store, game), blocks * BLOCK);

	const int file = file_open_or_create(retention_path(store, game).text);
	ck_assert_int_eq(ftruncate(file, blocks * BLOCK), 0);
	close(file);
}

void recorded_play_as(struct store *store, struct result result, int64_t blocks)
{
	recorded_record(store, result.game, blocks);
	entries_enter(store, result);
	retention_finish(store, result.game);
}

void recorded_play(struct store *store, int64_t game, int32_t points)
{
	recorded_play_as(store, recorded_result(store, game, points), 1);
}

void recorded_play_falling(struct store *store, int64_t first, int64_t last, int32_t points)
{
	for (int64_t game = first; game <= last; game++)
		recorded_play(store, game, points--);
}

void recorded_save(struct store *store, int64_t game)
{
	recorded_record(store, game, 1);
	ck_assert(store_make_home(store, &store->error));
	fixture_plant(store->own.text, fixture_game(game, 100));
	retention_finish(store, game);
}

void recorded_backdate(int64_t game, time_t seconds)
{
	const struct timespec then = {time(NULL) - seconds, 0};

	ck_assert_int_eq(utimensat(AT_FDCWD, files_recording("data", game).text,
	                           (struct timespec[]){then, then}, 0),
	                 0);
}

void recorded_tidy(struct store *store)
{
	retention_finish(store, 9999);
}

pid_t recorded_start_playing(struct store store, int64_t game)
{
	int news[2];

	ck_assert_int_eq(pipe(news), 0);
	const pid_t child = fixture_fork();
	if (child == 0) {
		recorded_record(&store, game, 1);
		if (write(news[1], "", 1) == 1)
			pause();
		_exit(EXIT_FAILURE);
	}
	fixture_await_byte(news);
	return child;
}

static bool has(int game)
{
	return files_size("data", game) > 0;
}

const char *recorded_games(void)
{
	static char text[512];

	text[0] = '\0';
	for (int game = 1; game < 100; game++) {
		if (has(game) && !has(game - 1))
			text_append(text, sizeof text, "%s%d", text[0] ? " " : "", game);
		else if (has(game) && !has(game + 1))
			text_append(text, sizeof text, "-%d", game);
	}
	return text;
}
