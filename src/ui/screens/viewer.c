#include "ui/screens/viewer.h"

#include "draw/hud/podium.h"
#include "draw/text/pilots.h"
#include "recording/retention.h"
#include "ui/widgets/live_games.h"
#include "ui/widgets/timeline.h"

enum {
	SEEK_STEP = SECONDS(5),
	FINISH = SECONDS(10),
	FINISH_LINGERS = SECONDS(1),
	COUNT_TO_NEXT = SECONDS(8),
	LOOK_FOR_NEXT = SECONDS(1), /* how often */
	ROOM_GRACE = SECONDS(4),    /* for a room's next round to be listed, once it is due */
	COVERED_END = SECONDS(5),   /* of a ranked game that stands still */
	JUMPS = 10,                 /* one for each digit */
};

/* At the end of a live round: the ticks until its room starts another, or 0. */
static int32_t next_round_in(const struct viewer *viewer)
{
	return int_max(viewer->playhead.replay.feed.scene.round.next_in - viewer->still_ticks, 0);
}

static bool stands_still(const struct viewer *viewer)
{
	return playhead_has_ended(&viewer->playhead) || playhead_awaits_player(&viewer->playhead);
}

/* Whether someone who touches no key may well be watching. */
static bool has_play(const struct viewer *viewer)
{
	const struct playhead *playhead = &viewer->playhead;

	if (stands_still(viewer))
		return (viewer->next.game != 0 && !viewer->next.paused) ||
		       (playhead_is_live(&viewer->playhead) && next_round_in(viewer) > 0);
	return playhead->replay.airing == AIRING_FLYING ||
	       (!playhead->paused && !playhead_at_end(playhead));
}

static void start(struct viewer *viewer)
{
	viewer->moves_on = playhead_is_live(&viewer->playhead);
	viewer->still_ticks = 0;
	viewer->warming_up = false;
	viewer->next.game = 0;
	viewer->countdown = COUNT_TO_NEXT;
	playhead_start(&viewer->playhead, viewer->session->settings.reduced_motion);
}

static struct next go_back(const struct viewer *viewer, const char *refusal)
{
	struct next next = NEXT_BACK;

	MESSAGE(next.parting.refusal, INK_ORANGE, "%s", refusal);
	next.parting.watched = viewer->watched;
	next.parting.unasked = viewer->moves_on;
	return next;
}

static struct next watch(struct viewer *viewer, int64_t game)
{
	struct error ignored;

	if (!live_take_pass(viewer->session->store))
		return go_back(viewer, "Too many are watching. Try again soon");
	viewer->admitted = true;
	/* It may have ended or closed since it was listed, or have yet to write anything. */
	if (!replay_watch(&viewer->playhead.replay, viewer->session->store, game, &ignored))
		return go_back(viewer, "That game cannot be watched just now");
	viewer->watched = true;
	start(viewer);
	return NEXT_STAY;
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
	const bool again = playhead_has_ended(&viewer->playhead);

	if (again)
		jump(playhead, 0);
	playhead_pause(playhead, !again && !playhead->paused);
}

/* Its own keys come first, since a game may steer with any of them. */
static void move_playhead(struct viewer *viewer, struct press press)
{
	struct playhead *playhead = &viewer->playhead;
	const uint32_t code = press.key.code;
	const struct point step = menu_step(press);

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
	else if (playhead_shows_room(&viewer->playhead) &&
	         (code == K_TAB || key_is(press.key, 'n')))
		playhead_follow_next(playhead);
	else if (code == ' ' || press.action == ACTION_PAUSE)
		pause_or_play(viewer);
	else if (step.x != 0)
		playhead_seek(playhead, playhead_now(playhead) + step.x * SEEK_STEP);
	else if (step.y != 0)
		playhead_change_speed(playhead, -step.y);
}

static struct next key(void *self, struct press press)
{
	struct viewer *viewer = self;

	viewer->moves_on = false;
	if (press.key.code == K_ESCAPE)
		return go_back(viewer, "");
	if (press.action == ACTION_QUIT)
		return viewer->session->launch.watch ? NEXT_QUIT : go_back(viewer, "");
	if (press.action == ACTION_HELP)
		return NEXT_OPEN(&help_screen, .help.start = HELP_WATCHING);
	if (press.key.code == K_ENTER && viewer->next.game != 0)
		return watch(viewer, viewer->next.game);
	if (press.key.code == K_ENTER)
		return playhead_has_ended(&viewer->playhead) && !playhead_is_live(&viewer->playhead)
		               ? go_back(viewer, "")
		               : NEXT_STAY;
	if (viewer->playhead.replay.airing != AIRING_REFUSED)
		move_playhead(viewer, press);
	return NEXT_STAY;
}

static struct screen_status status(const void *self)
{
	const struct viewer *viewer = self;
	const bool ticking = playhead_is_live(&viewer->playhead) || viewer->moves_on ||
	                     (!viewer->playhead.paused && !playhead_has_ended(&viewer->playhead));

	return (struct screen_status){.ticking = ticking,
	                              .refreshing = viewer->wants_seat,
	                              .shows_play = ticking && has_play(viewer)};
}

/* One who watches a room stays for its next round, though other games are on. */
static void look_for_next(struct viewer *viewer)
{
	const struct replay *replay = &viewer->playhead.replay;
	const struct scene_round *round = &replay->feed.scene.round;
	const bool stays =
		viewer->warming_up ||
		(round->next_in > 0 && viewer->still_ticks < round->next_in + ROOM_GRACE);

	if (viewer->still_ticks % LOOK_FOR_NEXT == 1) {
		const struct room_listing room =
			rooms_of_round(viewer->session->store, replay->live.game, round->number);

		viewer->warming_up = rooms_is_warming_up(&room);
		viewer->next.game = 0;
		if (playhead_shows_room(&viewer->playhead))
			viewer->next = live_games_next_round(viewer->session->store,
			                                     replay->live.game, round->number);
		if (viewer->next.game == 0 && !stays && !viewer->warming_up)
			viewer->next = live_games_successor(viewer->session->store, &replay->live);
	}
	if (viewer->next.game == 0 || !playhead_has_ended(&viewer->playhead))
		viewer->countdown = COUNT_TO_NEXT;
	else if (stays)
		viewer->countdown = 0;
	else
		count_down(&viewer->countdown);
}

static struct next look_for_seat(void *self)
{
	const struct viewer *viewer = self;
	struct room_listing room;

	if (rooms_find(viewer->session->store, &viewer->room, &room) && room.people >= MAX_PLAYERS)
		return NEXT_STAY;
	return NEXT_OPEN(&entrance_screen, .room = viewer->room);
}

static struct next tick(void *self, usec now)
{
	struct viewer *viewer = self;

	(void)now;
	playhead_tick(&viewer->playhead);

	const bool ended = playhead_has_ended(&viewer->playhead);
	/* In a live game only a key at its end holds the watcher back. */
	if (!ended && playhead_is_live(&viewer->playhead))
		viewer->moves_on = !viewer->playhead.paused;
	if (!stands_still(viewer)) {
		viewer->still_ticks = 0;
		viewer->next.game = 0;
		viewer->countdown = COUNT_TO_NEXT;
		return NEXT_STAY;
	}
	count_up(&viewer->still_ticks, 1);
	if (!playhead_is_live(&viewer->playhead))
		return viewer->moves_on && viewer->still_ticks >= FINISH_LINGERS
		               ? go_back(viewer, "")
		               : NEXT_STAY;
	look_for_next(viewer);
	return viewer->moves_on && viewer->countdown == 0 ? watch(viewer, viewer->next.game)
	                                                  : NEXT_STAY;
}

static struct short_name pilot_of(const struct viewer *viewer)
{
	const struct replay *replay = &viewer->playhead.replay;

	if (playhead_shows_room(&viewer->playhead))
		return labels_name(
			pilots_name(&replay->feed.scene, replay->feed.player, PILOTS_WIDEST_NAME)
				.text,
			NAME_LENGTH + 1);
	if (playhead_is_live(&viewer->playhead))
		return live_games_name(&replay->live);
	return labels_name(viewer->name.text[0] ? viewer->name.text
	                                        : replay_contents(replay)->label.name.text,
	                   NAME_LENGTH + 1);
}

static bool shows_podium(const struct viewer *viewer)
{
	const struct playhead *playhead = &viewer->playhead;

	return playhead_shows_room(&viewer->playhead) &&
	       playhead->replay.feed.scene.wave.phase == PHASE_OVER &&
	       playhead->replay.airing != AIRING_REFUSED && !playhead->damaged;
}

static void add_outcome(struct panel *panel, const struct viewer *viewer, int width)
{
	const struct replay *replay = &viewer->playhead.replay;
	const struct viewpoint from = feed_viewpoint(&replay->feed);

	if (replay->airing == AIRING_REFUSED) {
		PANEL_ADD(panel, INK_BOLD, "%s is playing in private",
		          playhead_shows_room(&viewer->playhead) ? "The room"
		                                                 : pilot_of(viewer).text);
		return;
	}
	if (viewer->playhead.damaged) {
		PANEL_ADD(panel, INK_ORANGE, "The recording is damaged here");
		return;
	}
	if (shows_podium(viewer)) {
		podium_fill_results(panel, &from, width);
		return;
	}
	if (playhead_shows_room(&viewer->playhead)) {
		PANEL_ADD(panel, INK_BOLD, "The round breaks off here");
		return;
	}
	if (from.scene->wave.phase == PHASE_OVER || replay->airing == AIRING_OVER ||
	    replay_contents(replay)->complete)
		PANEL_ADD(panel, INK_BOLD, "%s",
		          from.scene->voyage.won ? "VOYAGE WON" : "GAME OVER");
	else if (playhead_is_live(&viewer->playhead))
		PANEL_ADD(panel, INK_BOLD, "%s has left the game", pilot_of(viewer).text);
	else
		PANEL_ADD(panel, INK_BOLD, "The recording ends here");
	PANEL_ADD(panel, INK_GOLD, "%s points, wave %d", words_number(from.player->score).text,
	          from.scene->wave.number);
}

static void add_offer(struct panel *panel, const struct viewer *viewer)
{
	if (viewer->next.game == 0 && viewer->warming_up) {
		PANEL_ADD(panel, INK_CYAN, "The room is warming up   Esc back");
		return;
	}
	if (viewer->next.game == 0 && next_round_in(viewer) > 0) {
		PANEL_ADD(panel, INK_CYAN, "Next round in %d   Esc back",
		          words_seconds(next_round_in(viewer)));
		return;
	}
	if (viewer->next.game == 0) {
		PANEL_ADD(panel, INK_PLAIN, "Waiting for the next game");
		PANEL_ADD(panel, INK_GREY, "Esc back");
		return;
	}
	if (mode_in_arena(viewer->next.mode))
		PANEL_ADD(panel, INK_CYAN, "Next: %s, %s", live_games_players(&viewer->next).text,
		          mode_name((int32_t)viewer->next.mode));
	else
		PANEL_ADD(panel, INK_CYAN, "Next: %s, on wave %d",
		          live_games_name(&viewer->next).text, viewer->next.wave);
	if (viewer->moves_on)
		PANEL_ADD(panel, INK_GREY, "Enter watch (in %d)   Esc back",
		          words_seconds(viewer->countdown));
	else
		PANEL_ADD(panel, INK_GREY, "Enter watch   Esc back");
}

static void draw_panel(const struct viewer *viewer, struct canvas *canvas)
{
	struct panel panel = {0};

	if (!playhead_has_ended(&viewer->playhead)) {
		PANEL_ADD(&panel, INK_BOLD, "%s has paused",
		          playhead_shows_room(&viewer->playhead) ? "The room"
		                                                 : pilot_of(viewer).text);
		if (viewer->next.game != 0)
			PANEL_ADD(&panel, INK_GREY, "Enter watch %s instead",
			          live_games_name(&viewer->next).text);
	} else {
		add_outcome(&panel, viewer, canvas->width);
		if (playhead_is_live(&viewer->playhead))
			add_offer(&panel, viewer);
		else
			PANEL_ADD(&panel, INK_GREY, "Space again   Esc back");
	}
	panel_rest_cursor(&panel, 0);
	if (viewer->playhead.replay.airing == AIRING_REFUSED)
		panel_draw(&panel, canvas);
	else if (shows_podium(viewer))
		panel_draw_within(&panel, canvas, canvas->height - TIMELINE_ROWS);
	else
		panel_draw_high(&panel, canvas);
}

/* Or its player could study it from a second window. */
static bool is_covered(const struct playhead *playhead)
{
	const struct replay *replay = &playhead->replay;

	return (replay->airing == AIRING_PAUSED || replay->airing == AIRING_LEFT) &&
	       look_allowance_applies(&replay->feed.scene) &&
	       playhead_now(playhead) > replay_present(replay) - COVERED_END;
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct viewer *viewer = self;
	const struct playhead *playhead = &viewer->playhead;

	if (playhead->replay.airing != AIRING_REFUSED) {
		picture_draw(&playhead->picture, feed_viewpoint(&playhead->replay.feed), canvas,
		             (struct picture_extras){.detail = detail,
		                                     .status = "",
		                                     .covered = is_covered(playhead),
		                                     .banner = !stands_still(viewer),
		                                     .footer = TIMELINE_ROWS});
		timeline_draw(playhead, canvas, pilot_of(viewer).text,
		              &viewer->session->settings.bindings);
	}
	if (stands_still(viewer) || is_covered(playhead))
		draw_panel(viewer, canvas);
}

static bool replay_file(struct viewer *viewer, enum audience audience, const char *path, bool own)
{
	struct playhead *playhead = &viewer->playhead;

	if (!replay_open(&playhead->replay, audience, path, &viewer->session->store->error))
		return false;
	start(viewer);
	if (own) {
		replay_find_pilot(&playhead->replay, session_pilot_name(viewer->session));
		playhead_seek(playhead, playhead_now(playhead));
	}
	return true;
}

/* On a host a round is nobody's own, or a watcher could get its private part by joining it. */
static enum audience audience_of(const struct store *store, const struct viewing *viewing)
{
	if (store->role == ROLE_LOCAL)
		return AUDIENCE_OWNER;
	if (viewing->kind == VIEW_STORED)
		return AUDIENCE_ANYONE;

	struct error unheard;
	struct playback *playback =
		playback_open(retention_path(store, viewing->game).text, &unheard);
	const bool solo = playback && !mode_in_arena(playback_contents(playback)->mode);

	playback_close(playback);
	return solo ? AUDIENCE_OWNER : AUDIENCE_ANYONE;
}

/* A store drops old recordings at any time, and its paths mean nothing to a visitor. */
static bool replay_stored(struct viewer *viewer, const struct viewing *viewing)
{
	struct store *store = viewer->session->store;
	const struct path path = retention_path(store, viewing->game);
	const enum audience audience = audience_of(store, viewing);

	if (!retention_has(store, viewing->game))
		return error_set(&store->error, "That recording is no longer kept");
	if (audience == AUDIENCE_ANYONE && recording_is_private(path.text))
		return error_set(&store->error, "That game was played in private");
	if (!replay_file(viewer, audience, path.text, viewing->kind == VIEW_OWN))
		return false;
	viewer->name = viewing->name;
	if (viewing->kind == VIEW_FINISH) {
		playhead_seek(&viewer->playhead, replay_present(&viewer->playhead.replay) - FINISH);
		viewer->moves_on = true;
	}
	return true;
}

static struct next open_viewer(void *self, struct session *session, const struct next *next)
{
	struct viewer *viewer = self;
	const struct launch *launch = &session->launch;

	viewer->session = session;
	if (next->launched) {
		session->failed =
			!replay_file(viewer, AUDIENCE_OWNER, launch->replay, launch->replay_is_own);
		return session->failed ? NEXT_QUIT : NEXT_STAY;
	}
	viewer->wants_seat = next->viewing.kind == VIEW_UNTIL_SEAT;
	viewer->room = next->room;
	if (next->viewing.kind == VIEW_LIVE || viewer->wants_seat)
		return watch(viewer, next->viewing.game);
	return replay_stored(viewer, &next->viewing) ? NEXT_STAY : NEXT_BACK;
}

static void close_viewer(void *self)
{
	struct viewer *viewer = self;
	struct session *session = viewer->session;
	struct replay *replay = &viewer->playhead.replay;

	if (replay->playback && replay->damage.text[0]) {
		session->store->error = replay->damage;
		session->failed = session->launch.replay;
	}
	replay_close(replay);
	/* One who came only to watch keeps that as their place on the host. */
	if (viewer->admitted && !session->launch.watch)
		live_return_pass(session->store);
}

const struct screen viewer_screen = {
	.size = sizeof(struct viewer),
	.placing = SCREEN_ON_TOP,
	.open = open_viewer,
	.close = close_viewer,
	.key = key,
	.draw = draw,
	.status = status,
	.tick = tick,
	.refresh = look_for_seat,
};
