#include "store/shelved.h"

#include <unistd.h>

#include "store/shelf/files.h"

struct result shelved_result(const struct store *store, int64_t game, int32_t points)
{
	struct result result = entries_result(store, points, "");

	result.game = game;
	return result;
}

void shelved_record(struct store *store, int64_t game, int64_t blocks)
{
	ck_assert_int_ge(shelf_begin(store, game), blocks * SHELVED_BLOCK);

	const int file = file_open_or_create(shelf_path(store, game).text);
	ck_assert_int_eq(ftruncate(file, blocks * SHELVED_BLOCK), 0);
	close(file);
}

void shelved_play_as(struct store *store, struct result result, int64_t blocks)
{
	shelved_record(store, result.game, blocks);
	entries_enter(store, result);
	shelf_finish(store, result.game);
}

void shelved_play(struct store *store, int64_t game, int32_t points)
{
	shelved_play_as(store, shelved_result(store, game, points), 1);
}

static bool has(int game)
{
	return files_size("data", game) > 0;
}

const char *shelved_games(void)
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

int64_t shelved_bytes(void)
{
	DIR *listing = opendir(files_folder("data").text);
	int64_t bytes = 0;

	for (int64_t game; (game = files_next(listing, FILES_ENDING));)
		bytes += files_size("data", game);
	return bytes;
}
