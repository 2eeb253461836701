#include "ui/play.h"

#include "ui/pause_menu.h"

enum {
	COUNTDOWN_FROM = 3,
	COUNTDOWN_STEP = MILLISECONDS(500),
	TAKEOVER_CHECK = SECONDS(1),
	GHOST_APART = ROWS(3), /* from the ship, to be seen as another */
};

static const struct pause_item items[] = {{"Resume", NEXT_STAY},
                                          {"Restart", NEXT_RESTART},
                                          {"Settings", NEXT_SETTINGS},
                                          {"Title", NEXT_TITLE},
                                          {"Quit", NEXT_QUIT}};
static const struct pause_item demo_items[] = {{"Resume", NEXT_STAY}, {"Quit", NEXT_QUIT}};

static void enter(struct play *play, enum play_state state)
{
	play->state = state;
	play->state_ticks = 0;
}

/* If so the process ends. It does not go to the title, where a key still on its way down a dead
 * link could take the game back. */
static bool taken_over(struct play *play)
{
	return play->feed->taken && play->feed->taken(play->feed);
}

static void pause_game(struct play *play, enum pause_cause cause)
{
	controls_release_all(&play->controls);
	/* A countdown is still part of the pause before it. */
	play->new_pauses += play->state == PLAY_FLYING && cause != PAUSE_CONTINUED;
	play->pause_cause = cause;
	play->item = 0;
	play->save = SAVE_DUE;
	enter(play, PLAY_PAUSED);
}

static enum next resume(struct play *play)
{
	if (taken_over(play))
		return NEXT_QUIT;
	enter(play, play->pause_cause == PAUSE_ASKED ? PLAY_FLYING : PLAY_COUNTDOWN);
	return NEXT_STAY;
}

static struct pause_menu menu_of(const struct play *play)
{
	return play->feed->steered ? (struct pause_menu){items, COUNT_OF(items)}
	                           : (struct pause_menu){demo_items, COUNT_OF(demo_items)};
}

static enum next ask(struct play *play, enum next question)
{
	/* Another window may have replaced the save since the pause. */
	play->save = SAVE_DUE;
	if (question == NEXT_TITLE && play_keep(play) == NEXT_QUIT)
		return NEXT_QUIT;
	if (question == NEXT_TITLE && play->save == SAVE_DONE)
		return NEXT_TITLE;
	play->question = question;
	enter(play, PLAY_ASKING);
	return NEXT_STAY;
}

/* From when the first watcher comes, so that a refusal can also be taken back. */
static bool offers_privacy(const struct play *play)
{
	return play->watchers_explained || play->feed->watchers > 0;
}

static enum next paused_key(struct play *play, struct press press)
{
	const struct point step = screen_menu_step(press);
	const struct pause_menu menu = menu_of(play);
	const enum next item = menu.items[play->item].next;
	const bool chosen = press.key.code == K_ENTER && press.action != ACTION_HELP;

	if (press.action == ACTION_PAUSE ||
	    (chosen && item == NEXT_STAY && press.action == ACTION_NONE))
		return resume(play);
	if (press.action == ACTION_QUIT)
		return ask(play, NEXT_QUIT);
	if (offers_privacy(play) && pause_menu_switches_privacy(press)) {
		play->watchers_explained = true;
		return NEXT_SWITCH_WATCHERS;
	}
	if (chosen && item == NEXT_SETTINGS)
		return NEXT_SETTINGS;
	if (chosen && item != NEXT_STAY)
		return ask(play, item);
	play->item = int_wrap(play->item + step.x + step.y, menu.count);
	return press.action == ACTION_HELP ? NEXT_HELP : NEXT_STAY;
}

/* Each is explained once, when there is no other news. */
static void explain_ghost_and_watchers(struct play *play)
{
	const struct viewpoint from = feed_viewpoint(play->feed);
	const struct ghost *ghost = &play->ghost;
	struct coach *coach = &play->picture.coach;
	char text[120];

	if (coach->news_left > 0)
		return;
	if (!play->ghost_explained && ghost->present && ghost->flying &&
	    scene_in_view(&from, ghost->body.position) &&
	    !vec_within(from.ship->body.position, ghost->body.position, GHOST_APART)) {
		play->ghost_explained = true;
		if (ghost->name.text[0])
			text_format(text, sizeof text, "The ghost flies %s's run. It is harmless",
			            screen_short_name(ghost->name.text, NAME_LENGTH).text);
		else
			text_format(text, sizeof text,
			            "The ghost flies the best run. It is harmless");
		coach_tell(coach, text, INK_CYAN);
	} else if (!play->watchers_explained && play->feed->watchers > 0) {
		play->watchers_explained = true;
		coach_tell(coach, "You are being watched. Pause to refuse", INK_CYAN);
	}
}

static enum next flying_key(struct play *play, struct press press)
{
	const enum action action = press.action;

	if (action == ACTION_PAUSE || action == ACTION_HELP || action == ACTION_QUIT) {
		pause_game(play, play->state == PLAY_COUNTDOWN ? play->pause_cause : PAUSE_ASKED);
		return action == ACTION_PAUSE ? NEXT_STAY : paused_key(play, press);
	}
	if (play->feed->steered && action != ACTION_NONE)
		controls_key(&play->controls, press.key, action, press.now);
	return NEXT_STAY;
}

static enum next asking_key(struct play *play, struct press press)
{
	if (pause_menu_agrees(press, play->question))
		return play->question;
	if (press.action == ACTION_QUIT)
		return ask(play, NEXT_QUIT);
	if (pause_menu_declines(press))
		enter(play, PLAY_PAUSED);
	else if (press.action == ACTION_PAUSE)
		return resume(play);
	return NEXT_STAY;
}

static enum next key(struct screen *screen, struct press press)
{
	struct play *play = (struct play *)screen;

	play->keyless = (struct keyless){0};
	if (play->state == PLAY_PAUSED)
		return paused_key(play, press);
	return play->state == PLAY_ASKING ? asking_key(play, press) : flying_key(play, press);
}

static bool ticking(const struct screen *screen)
{
	const struct play *play = (const struct play *)screen;

	return play->state == PLAY_FLYING || play->state == PLAY_COUNTDOWN;
}

static enum next fly(struct play *play, usec now)
{
	struct feed *feed = play->feed;

	if (play->state_ticks % TAKEOVER_CHECK == 0 && taken_over(play))
		return NEXT_QUIT;
	const struct command command = controls_take(&play->controls, now);
	feed->step(feed, &command);
	picture_follow(&play->picture, feed_viewpoint(feed), &command);
	explain_ghost_and_watchers(play);
	if (scene_has_event(&feed->scene, EVENT_WAVE_STARTED))
		play->save = SAVE_DUE;
	if (feed->scene.wave.phase == PHASE_OVER)
		return taken_over(play) ? NEXT_QUIT : NEXT_GAME_OVER;
	if (feed->steered && keyless_tick(&play->keyless, feed_viewpoint(feed)) &&
	    feed_viewpoint(feed).player->ships > 0)
		pause_game(play, PAUSE_UNATTENDED);
	return NEXT_STAY;
}

static enum next tick(struct screen *screen, usec now)
{
	struct play *play = (struct play *)screen;

	count_up(&play->state_ticks, 1);
	if (play->state == PLAY_FLYING)
		return fly(play, now);
	if (play->state_ticks >= COUNTDOWN_FROM * COUNTDOWN_STEP)
		enter(play, PLAY_FLYING);
	return NEXT_STAY;
}

static struct key_label key_for(const struct play *play, enum action action)
{
	return bindings_first(&play->settings->bindings, action);
}

static struct signs signs_of(const struct play *play)
{
	const bool watchable = play->settings->watchers && play->state != PLAY_OVER;

	return (struct signs){.has_ghost = play->ghost.present,
	                      .lead = play->ghost.lead,
	                      .watchers = watchable ? play->feed->watchers : 0};
}

static void draw_game(const struct play *play, struct canvas *canvas, enum detail detail)
{
	static const char *const modes[MODE_COUNT] = {[MODE_RANKED] = "",
	                                              [MODE_DAILY] = "DAILY  ",
	                                              [MODE_PRACTICE] = "PRACTICE  ",
	                                              [MODE_DEMO] = "DEMO  "};
	const struct scene *scene = &play->feed->scene;
	const bool steered = play->feed->steered;
	char status[80];

	text_copy_safe(status, sizeof status, modes[scene->mode]);
	if (play->best > 0)
		text_append(
			status, sizeof status, "HI %s  ",
			words_number(int_max(play->best, feed_viewpoint(play->feed).player->score))
				.text);
	controls_add_hints(status, sizeof status, steered ? &play->controls : NULL,
	                   &play->settings->bindings, !play->picture.coach.has_fired);
	picture_draw(&play->picture, feed_viewpoint(play->feed), canvas,
	             (struct picture_extras){
			     .detail = detail,
			     .steering = scene->wave.phase == PHASE_FLYING
	                                         ? play->controls.next.steer
	                                         : DIRECTION_NONE,
			     .status = status,
			     .banner = play->state == PLAY_FLYING,
			     .ghost = play->ghost.flying ? &play->ghost.body : NULL,
			     .signs = signs_of(play),
		     });
}

static void add_pause(struct panel *panel, const struct play *play, int width)
{
	static const char *const causes[PAUSE_CAUSE_COUNT] = {
		[PAUSE_CONTINUED] = "Your game is as you left it",
		[PAUSE_FOCUS] = "The window lost focus",
		[PAUSE_LINK] = "The link stalled",
		[PAUSE_UNATTENDED] = "No key has come for a while",
		[PAUSE_DETACHED] = "The terminal was detached",
	};

	PANEL_ADD(panel, INK_BOLD, "PAUSED: %s resumes", key_for(play, ACTION_PAUSE).text);
	if (causes[play->pause_cause])
		PANEL_ADD(panel, INK_PLAIN, "%s", causes[play->pause_cause]);
	pause_menu_add(panel, menu_of(play), play->item, width);
	if (offers_privacy(play))
		pause_menu_add_privacy(panel, play->settings->watchers);
}

static void add_question(struct panel *panel, const struct play *play)
{
	/* Said only once the save has been tried. */
	static const char *const saves[] = {[SAVE_DUE] = "",
	                                    [SAVE_DONE] = "Your game is saved",
	                                    [SAVE_FAILED] = "This game is not saved"};
	const bool ranked = play->feed->scene.mode != MODE_PRACTICE;

	if (play->question == NEXT_RESTART) {
		PANEL_ADD(panel, INK_BOLD, "End this game and restart?");
		PANEL_ADD(panel, INK_PLAIN,
		          ranked ? "Its score will be entered" : "It is only practice");
	} else {
		PANEL_ADD(panel, INK_BOLD, "PAUSED. %s?",
		          play->question == NEXT_QUIT ? "Quit" : "Leave");
		if (play->feed->keep)
			PANEL_ADD(panel, play->save == SAVE_DONE ? INK_PLAIN : INK_RED, "%s",
			          saves[play->save]);
		if (play->ends_on_leaving)
			PANEL_ADD(panel, INK_PLAIN, "Its score will be entered");
	}
	pause_menu_add_answers(panel, play->question, &play->settings->bindings);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct play *play = (const struct play *)screen;

	draw_game(play, canvas, detail);
	if (play->state == PLAY_FLYING || play->state == PLAY_OVER)
		return;

	struct panel panel = {0};
	if (play->state == PLAY_PAUSED)
		add_pause(&panel, play, canvas->width);
	else if (play->state == PLAY_ASKING)
		add_question(&panel, play);
	else
		PANEL_ADD(&panel, INK_BOLD, "Ready... %d",
		          COUNTDOWN_FROM - play->state_ticks / COUNTDOWN_STEP);
	panel_draw_high(&panel, canvas);
}

void play_take_settings(struct play *play, const struct settings *settings)
{
	play->settings = settings;
	if (settings->autofire != play->autofire_setting)
		play->controls.autofire = play->autofire_setting = settings->autofire;
	play->picture.calm = settings->reduced_motion;
	play->picture.coach.keys = screen_coach_keys(&settings->bindings);
}

void play_open(struct play *play, struct feed *feed, int32_t best)
{
	const struct settings *settings = play->settings;
	const struct coach_keys keys = screen_coach_keys(&settings->bindings);

	*play = (struct play){
		.screen = {key, draw, ticking, tick},
		.feed = feed,
		.settings = settings,
		.best = best,
		.state = PLAY_FLYING,
		.save = SAVE_DUE,
		.controls = {.autofire = play->controls.autofire},
		.autofire_setting = play->autofire_setting,
	};
	picture_start(&play->picture, feed_viewpoint(feed), &keys, settings->reduced_motion);
}

void play_release(struct play *play, struct key key, enum action action, usec now)
{
	controls_key(&play->controls, key, action, now);
}

void play_interrupt(struct play *play, enum pause_cause cause)
{
	/* The demo has no ship to lose, and is meant to be left running in a corner. */
	const bool matters = play->feed->steered || (cause != PAUSE_FOCUS && cause != PAUSE_LINK &&
	                                             cause != PAUSE_DETACHED);

	controls_release_all(&play->controls);
	if (matters && ticking(&play->screen))
		pause_game(play, cause);
}

enum next play_keep(struct play *play)
{
	struct feed *feed = play->feed;
	const enum keeping kept =
		feed->keep && play->state != PLAY_OVER ? feed->keep(feed) : KEEPING_FAILED;

	play->save = kept == KEEPING_DONE ? SAVE_DONE : SAVE_FAILED;
	return kept == KEEPING_TAKEN ? NEXT_QUIT : NEXT_STAY;
}
