#include "feed/solo.h"

#include "core/capture.h"

static void step(struct feed *feed, const struct command *command)
{
	struct game *game = &((struct solo *)feed)->save.game;

	game_step(game, &(struct commands){{*command}});
	capture_tick(&feed->scene, game);
}

static bool taken(struct feed *feed)
{
	struct store *store = ((struct solo *)feed)->store;

	if (!store_superseded(store))
		return false;
	text_format(store->trouble.text, sizeof store->trouble.text,
	            "Your game was continued in another terminal");
	return true;
}

static enum keeping keep(struct feed *feed)
{
	struct solo *solo = (struct solo *)feed;
	const int32_t tick = solo->save.game.ticks;

	if (taken(feed))
		return KEEPING_TAKEN;
	if (solo->saved_tick != tick || !store_holds_current(solo->store))
		solo->saved_tick = store_save(solo->store, &solo->save) ? tick : -1;
	return solo->saved_tick == tick ? KEEPING_DONE : KEEPING_FAILED;
}

static void open_feed(struct solo *solo, struct store *store, int32_t saved_tick)
{
	solo->store = store;
	solo->saved_tick = saved_tick;
	capture_start(&solo->feed.scene, &solo->save.game, solo->save.mode);
	solo->feed.player = 1;
	solo->feed.step = step;
	solo->feed.keep = keep;
	solo->feed.taken = taken;
}

void solo_start(struct solo *solo, struct store *store, struct setup setup, enum mode mode,
                bool may_replace)
{
	solo->save.id = clock_unique();
	solo->save.mode = mode;
	game_start(&solo->save.game, setup, 1);
	store_let_go(store, may_replace);
	open_feed(solo, store, -1);
}

bool solo_continue(struct solo *solo, struct store *store)
{
	if (!store_continue(store, &solo->save))
		return false;
	open_feed(solo, store, solo->save.game.ticks);
	return true;
}
