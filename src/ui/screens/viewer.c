#include "ui/screens/viewer.h"

#include "ui/screens/viewer_status.h"
#include "ui/screens/watch_list.h"

enum {
	SEEK_STEP = SECONDS(5),
	FINISH = SECONDS(10),
	FINISH_LINGERS = SECONDS(1),
	COUNT_TO_NEXT = SECONDS(8),
	LOOK_FOR_NEXT = SECONDS(1), /* how often */
	ROOM_GRACE = SECONDS(4),    /* for a room's next round to be listed, once it is due */
	JUMPS = 10,                 /* one for each digit */
};

bool viewer_is_live(const struct viewer *viewer)
{
	return viewer->playhead.replay.airing != AIRING_STORED;
}

bool viewer_shows_room(const struct viewer *viewer)
{
	return scene_in_arena(&viewer->playhead.replay.feed.scene);
}

int32_t viewer_next_round_in(const struct viewer *viewer)
{
	return int_max(viewer->playhead.replay.feed.scene.round.next_in - viewer->still_ticks, 0);
}

bool viewer_has_ended(const struct viewer *viewer)
{
	const enum airing airing = viewer->playhead.replay.airing;

	if (airing == AIRING_REFUSED || viewer->playhead.damaged)
		return true;
	return airing != AIRING_FLYING && airing != AIRING_PAUSED &&
	       playhead_at_end(&viewer->playhead);
}

bool viewer_awaits_player(const struct viewer *viewer)
{
	return viewer->playhead.replay.airing == AIRING_PAUSED &&
	       playhead_at_end(&viewer->playhead);
}

bool viewer_has_play(const struct viewer *viewer)
{
	const struct playhead *playhead = &viewer->playhead;

	if (viewer_has_ended(viewer) || viewer_awaits_player(viewer))
		return (viewer->next.game != 0 && !viewer->next.paused) ||
		       (viewer_is_live(viewer) && viewer_next_round_in(viewer) > 0);
	return playhead->replay.airing == AIRING_FLYING ||
	       (!playhead->paused && !playhead_at_end(playhead));
}

static void jump(struct playhead *playhead, int tenths)
{
	const int32_t first = replay_contents(&playhead->replay)->first_tick;
	const int64_t span = replay_present(&playhead->replay) - first;

	playhead_seek(playhead, first + (int32_t)(span * tenths / JUMPS));
}

static void pause_or_play(struct viewer *viewer)
{
	struct playhead *playhead = &viewer->playhead;
	const bool again = viewer_has_ended(viewer);

	if (again)
		jump(playhead, 0);
	playhead_pause(playhead, !again && !playhead->paused);
}

/* Its own keys come first, since a game may steer with any of them. */
static void move_playhead(struct viewer *viewer, struct press press)
{
	struct playhead *playhead = &viewer->playhead;
	const uint32_t code = press.key.code;
	const struct point step = screen_menu_step(press);

	if (code >= '0' && code <= '9')
		jump(playhead, (int)(code - '0'));
	else if (code == K_HOME)
		jump(playhead, 0);
	else if (code == K_END || key_is(press.key, 'l'))
		playhead_catch_up(playhead);
	else if (key_is(press.key, ',') || key_is(press.key, '.'))
		playhead_step(playhead, key_is(press.key, '.') ? 1 : -1);
	else if (key_is(press.key, '[') || key_is(press.key, ']'))
		playhead_skip(playhead, key_is(press.key, ']') ? 1 : -1);
	else if (viewer_shows_room(viewer) && (code == K_TAB || key_is(press.key, 'n')))
		playhead_follow_next(playhead);
	else if (code == ' ' || press.action == ACTION_PAUSE)
		pause_or_play(viewer);
	else if (step.x != 0)
		playhead_seek(playhead, playhead_now(playhead) + step.x * SEEK_STEP);
	else if (step.y != 0)
		playhead_change_speed(playhead, -step.y);
}

static enum next key(struct screen *screen, struct press press)
{
	struct viewer *viewer = (struct viewer *)screen;

	viewer->moves_on = false;
	if (press.key.code == K_ESCAPE)
		return NEXT_BACK;
	if (press.action == ACTION_QUIT)
		return viewer->can_quit ? NEXT_QUIT : NEXT_BACK;
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	if (press.key.code == K_ENTER && viewer->next.game != 0)
		return NEXT_WATCH;
	if (press.key.code == K_ENTER)
		return viewer_has_ended(viewer) && !viewer_is_live(viewer) ? NEXT_BACK : NEXT_STAY;
	if (viewer->playhead.replay.airing != AIRING_REFUSED)
		move_playhead(viewer, press);
	return NEXT_STAY;
}

static bool ticking(const struct screen *screen)
{
	const struct viewer *viewer = (const struct viewer *)screen;

	return viewer_is_live(viewer) || viewer->moves_on ||
	       (!viewer->playhead.paused && !viewer_has_ended(viewer));
}

/* One who watches a room stays for its next round, though other games are on. */
static void look_for_next(struct viewer *viewer)
{
	const struct replay *replay = &viewer->playhead.replay;
	const struct scene_round *round = &replay->feed.scene.round;
	const bool stays = round->next_in > 0 && viewer->still_ticks < round->next_in + ROOM_GRACE;

	if (viewer->still_ticks % LOOK_FOR_NEXT == 1) {
		viewer->next.game = 0;
		if (viewer_shows_room(viewer))
			viewer->next = watch_list_next_round(viewer->store, replay->live.game,
			                                     round->number);
		if (viewer->next.game == 0 && !stays)
			viewer->next = watch_list_successor(viewer->store, &replay->live);
	}
	if (viewer->next.game == 0 || !viewer_has_ended(viewer))
		viewer->countdown = COUNT_TO_NEXT;
	else if (stays)
		viewer->countdown = 0;
	else
		count_down(&viewer->countdown);
}

static enum next tick(struct screen *screen, usec now)
{
	struct viewer *viewer = (struct viewer *)screen;

	(void)now;
	playhead_tick(&viewer->playhead);

	const bool ended = viewer_has_ended(viewer);
	/* In a live game only a key at its end holds the watcher back. */
	if (!ended && viewer_is_live(viewer))
		viewer->moves_on = !viewer->playhead.paused;
	if (!ended && !viewer_awaits_player(viewer)) {
		viewer->still_ticks = 0;
		viewer->next.game = 0;
		viewer->countdown = COUNT_TO_NEXT;
		return NEXT_STAY;
	}
	count_up(&viewer->still_ticks, 1);
	if (!viewer_is_live(viewer))
		return viewer->moves_on && viewer->still_ticks >= FINISH_LINGERS ? NEXT_BACK
		                                                                 : NEXT_STAY;
	look_for_next(viewer);
	return viewer->moves_on && viewer->countdown == 0 ? NEXT_WATCH : NEXT_STAY;
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct viewer *viewer = (const struct viewer *)screen;
	const struct playhead *playhead = &viewer->playhead;

	if (playhead->replay.airing != AIRING_REFUSED)
		picture_draw(&playhead->picture, feed_viewpoint(&playhead->replay.feed), canvas,
		             (struct picture_extras){.detail = detail,
		                                     .status = "",
		                                     .banner = !viewer_status_has_panel(viewer),
		                                     .footer = VIEWER_STATUS_ROWS});
	viewer_status_draw(viewer, canvas);
}

static void start(struct viewer *viewer, const struct settings *settings, struct store *store)
{
	viewer->screen = (struct screen){key, draw, ticking, tick};
	viewer->settings = settings;
	viewer->store = store;
	viewer->name.text[0] = '\0';
	viewer->moves_on = viewer_is_live(viewer);
	viewer->still_ticks = 0;
	viewer->next.game = 0;
	viewer->countdown = COUNT_TO_NEXT;
	playhead_start(&viewer->playhead, settings->reduced_motion);
}

bool viewer_replay(struct viewer *viewer, const struct settings *settings, struct store *store,
                   const char *path)
{
	if (!replay_open(&viewer->playhead.replay, path, &store->error))
		return false;
	start(viewer, settings, store);
	return true;
}

bool viewer_watch(struct viewer *viewer, const struct settings *settings, struct store *store,
                  int64_t game)
{
	if (!replay_watch(&viewer->playhead.replay, store, game, &store->error))
		return false;
	start(viewer, settings, store);
	return true;
}

void viewer_close(struct viewer *viewer)
{
	replay_close(&viewer->playhead.replay);
}

void viewer_find_pilot(struct viewer *viewer, struct name name)
{
	replay_find_pilot(&viewer->playhead.replay, name);
	playhead_seek(&viewer->playhead, playhead_now(&viewer->playhead));
}

void viewer_show_finish(struct viewer *viewer)
{
	playhead_seek(&viewer->playhead, replay_present(&viewer->playhead.replay) - FINISH);
	viewer->moves_on = true;
}
