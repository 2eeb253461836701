#include "store/fixture.h"

struct store fixture_store(const char *folder)
{
	struct store store;

	store_start_local(&store, file_path(folder, "", ""));
	return store;
}

struct save *fixture_game(int64_t id, int32_t points)
{
	static struct save save;

	save.id = id;
	save.mode = MODE_RANKED;
	save.pauses = 0;
	game_start(&save.game, (struct setup){11, DIFFICULTY_NORMAL, 1}, 1);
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
	struct hold hold = {0};

	saves_take(&store, save->mode, 0, &hold, &earlier);
	ck_assert_msg(saves_write(&store, &hold, save), "%s", store.trouble.text);
	hold_release(&hold);
}

enum verdict fixture_parse(const struct format *format, const char *text, void *record,
                           struct fault *fault)
{
	struct reader reader;

	reader_start(&reader, text, strlen(text));
	return format->parse(&reader, record, fault);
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
