#include "ui/screens/viewer_status.h"

#include "draw/hud/podium.h"
#include "draw/text/panel.h"
#include "draw/text/pilots.h"
#include "ui/screens/watch_list.h"
#include "ui/widgets/timeline.h"

enum {
	MOST_HINTS = 7,
	HINT_GAP = 2,
};

static struct short_name pilot_of(const struct viewer *viewer)
{
	const struct replay *replay = &viewer->playhead.replay;

	if (viewer_shows_room(viewer))
		return screen_short_name(
			pilots_name(&replay->feed.scene, replay->feed.player, PILOTS_WIDEST_NAME)
				.text,
			NAME_LENGTH + 1);
	if (viewer_is_live(viewer))
		return watch_list_name(&replay->live);
	return screen_short_name(viewer->name.text[0] ? viewer->name.text
	                                              : replay_contents(replay)->label.name.text,
	                         NAME_LENGTH + 1);
}

static bool still_playing(const struct playhead *playhead)
{
	return playhead->replay.airing == AIRING_FLYING || playhead->replay.airing == AIRING_PAUSED;
}

/* To the nearest second, so that a seek of five does not flicker between two. */
static struct words time_behind(const struct playhead *playhead)
{
	const int32_t ticks = replay_present(&playhead->replay) - playhead_now(playhead);

	return words_time(int_max(ticks, 0) + SECONDS(1) / 2);
}

/* Returns the next free column. */
static int draw_state(const struct viewer *viewer, struct canvas *canvas, int y)
{
	const struct playhead *playhead = &viewer->playhead;
	const bool live = still_playing(playhead) && playhead->following;
	const struct short_name pilot = pilot_of(viewer);
	char text[48] = " REPLAY ";

	if (live)
		text_copy_safe(text, sizeof text, " LIVE ");
	else if (still_playing(playhead))
		text_format(text, sizeof text, " %s BEHIND ", time_behind(playhead).text);
	else if (viewer_is_live(viewer))
		text_copy_safe(text, sizeof text, " ENDED ");

	int x = canvas_text(canvas, 1, y, text, live ? INK_ALARM : INK_REVERSE);
	x = canvas_text(canvas, x + (pilot.text[0] != '\0'), y, pilot.text, INK_BOLD);
	text_copy_safe(text, sizeof text, playhead->paused ? " PAUSED" : "");
	if (playhead->speed > 0)
		text_append(text, sizeof text, " x%d", 1 << playhead->speed);
	else if (playhead->speed < 0)
		text_append(text, sizeof text, " x1/%d", 1 << -playhead->speed);
	return canvas_text(canvas, x, y, text, INK_GOLD);
}

/* As many as fit, the most useful first. Help, which has them all, always comes last. */
static void draw_hints(const struct viewer *viewer, struct canvas *canvas, int x, int y)
{
	const struct playhead *playhead = &viewer->playhead;
	const char *space = playhead->paused ? "Space play" : "Space pause";
	const char *const hints[MOST_HINTS] = {
		still_playing(playhead) && !playhead->following ? "End live" : NULL,
		viewer_shows_room(viewer) ? "Tab next ship" : NULL,
		viewer_has_ended(viewer) ? NULL : space,
		playhead->paused ? ", . step" : "Left/Right seek",
		playhead->paused ? "[ ] wave or death" : "Up/Down speed",
		playhead->paused ? "0-9 jump" : "[ ] wave or death",
		"Esc back"};
	const int room = canvas->width - 1 - x - HINT_GAP;
	char help[32];
	char line[160] = "";

	text_format(help, sizeof help, "%s help",
	            bindings_first(&viewer->settings->bindings, ACTION_HELP).text);
	for (int i = 0; i < MOST_HINTS; i++)
		if (hints[i] &&
		    text_width(line) + text_width(hints[i]) + HINT_GAP + text_width(help) <= room)
			text_append(line, sizeof line, "%s%*s", hints[i], HINT_GAP, "");
	text_append(line, sizeof line, "%s", help);
	if (text_width(line) <= room)
		canvas_text(canvas, canvas->width - 1 - text_width(line), y, line, INK_GREY);
}

static bool shows_podium(const struct viewer *viewer)
{
	const struct playhead *playhead = &viewer->playhead;

	return viewer_shows_room(viewer) && playhead->replay.feed.scene.wave.phase == PHASE_OVER &&
	       playhead->replay.airing != AIRING_REFUSED && !playhead->damaged;
}

static void add_outcome(struct panel *panel, const struct viewer *viewer, int width)
{
	const struct replay *replay = &viewer->playhead.replay;
	const struct viewpoint from = feed_viewpoint(&replay->feed);

	if (replay->airing == AIRING_REFUSED) {
		PANEL_ADD(panel, INK_BOLD, "%s is playing in private",
		          viewer_shows_room(viewer) ? "The room" : pilot_of(viewer).text);
		return;
	}
	if (viewer->playhead.damaged) {
		PANEL_ADD(panel, INK_RED, "The recording is damaged here");
		return;
	}
	if (shows_podium(viewer)) {
		podium_fill_results(panel, &from, width);
		return;
	}
	if (viewer_shows_room(viewer)) {
		PANEL_ADD(panel, INK_BOLD, "The round breaks off here");
		return;
	}
	if (from.scene->wave.phase == PHASE_OVER || replay->airing == AIRING_OVER ||
	    replay_contents(replay)->complete)
		PANEL_ADD(panel, INK_BOLD, "GAME OVER");
	else if (viewer_is_live(viewer))
		PANEL_ADD(panel, INK_BOLD, "%s has left the game", pilot_of(viewer).text);
	else
		PANEL_ADD(panel, INK_BOLD, "The recording ends here");
	PANEL_ADD(panel, INK_GOLD, "%s points, wave %d", words_number(from.player->score).text,
	          from.scene->wave.number);
}

static void add_offer(struct panel *panel, const struct viewer *viewer)
{
	if (viewer->next.game == 0 && viewer_next_round_in(viewer) > 0) {
		PANEL_ADD(panel, INK_CYAN, "Next round in %d   Esc back",
		          words_seconds(viewer_next_round_in(viewer)));
		return;
	}
	if (viewer->next.game == 0) {
		PANEL_ADD(panel, INK_PLAIN, "Waiting for the next game");
		PANEL_ADD(panel, INK_GREY, "Esc back");
		return;
	}
	if (mode_in_arena(viewer->next.mode))
		PANEL_ADD(panel, INK_CYAN, "Next: %s, %s", watch_list_players(&viewer->next).text,
		          mode_name((int32_t)viewer->next.mode));
	else
		PANEL_ADD(panel, INK_CYAN, "Next: %s, on wave %d",
		          watch_list_name(&viewer->next).text, viewer->next.wave);
	if (viewer->moves_on)
		PANEL_ADD(panel, INK_GREY, "Enter watch (in %d)   Esc back",
		          words_seconds(viewer->countdown));
	else
		PANEL_ADD(panel, INK_GREY, "Enter watch   Esc back");
}

bool viewer_status_has_panel(const struct viewer *viewer)
{
	return viewer_has_ended(viewer) || viewer_awaits_player(viewer);
}

static void draw_panel(const struct viewer *viewer, struct canvas *canvas)
{
	struct panel panel = {0};

	if (!viewer_has_ended(viewer)) {
		PANEL_ADD(&panel, INK_BOLD, "%s has paused",
		          viewer_shows_room(viewer) ? "The room" : pilot_of(viewer).text);
		if (viewer->next.game != 0)
			PANEL_ADD(&panel, INK_GREY, "Enter watch %s instead",
			          watch_list_name(&viewer->next).text);
	} else {
		add_outcome(&panel, viewer, canvas->width);
		if (viewer_is_live(viewer))
			add_offer(&panel, viewer);
		else
			PANEL_ADD(&panel, INK_GREY, "Space again   Esc back");
	}
	panel_rest_cursor(&panel, 0);
	if (viewer->playhead.replay.airing == AIRING_REFUSED)
		panel_draw(&panel, canvas);
	else if (shows_podium(viewer))
		panel_draw_within(&panel, canvas, canvas->height - VIEWER_STATUS_ROWS);
	else
		panel_draw_high(&panel, canvas);
}

void viewer_status_draw(const struct viewer *viewer, struct canvas *canvas)
{
	const struct replay *replay = &viewer->playhead.replay;
	const int y = canvas->height - 1;

	if (replay->airing != AIRING_REFUSED) {
		timeline_draw(canvas, y - 1, replay_contents(replay),
		              playhead_now(&viewer->playhead), replay_present(replay));
		draw_hints(viewer, canvas, draw_state(viewer, canvas, y), y);
	}
	if (viewer_status_has_panel(viewer))
		draw_panel(viewer, canvas);
}
