#include "ui/screens/solo_screen.h"

#include "ui/widgets/pause_menu.h"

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

static void enter(struct solo_screen *solo, enum solo_screen_state state)
{
	solo->state = state;
	solo->state_ticks = 0;
}

/* If so the process ends. It does not go to the title, where a key still on its way down a dead
 * link could take the game back. */
static bool taken_over(struct solo_screen *solo)
{
	return solo->feed->taken && solo->feed->taken(solo->feed);
}

static void pause_game(struct solo_screen *solo, enum pause_cause cause)
{
	controls_release_all(&solo->controls);
	/* A countdown is still part of the pause before it. */
	solo->new_pauses += solo->state == SOLO_FLYING && cause != PAUSE_CONTINUED;
	solo->pause_cause = cause;
	solo->item = 0;
	solo->save = SAVE_DUE;
	enter(solo, SOLO_PAUSED);
}

static enum next resume(struct solo_screen *solo)
{
	if (taken_over(solo))
		return NEXT_QUIT;
	enter(solo, solo->pause_cause == PAUSE_ASKED ? SOLO_FLYING : SOLO_COUNTDOWN);
	return NEXT_STAY;
}

static struct pause_menu menu_of(const struct solo_screen *solo)
{
	return solo->feed->steered ? (struct pause_menu){items, COUNT_OF(items)}
	                           : (struct pause_menu){demo_items, COUNT_OF(demo_items)};
}

static enum next ask(struct solo_screen *solo, enum next question)
{
	/* Another window may have replaced the save since the pause. */
	solo->save = SAVE_DUE;
	if (question == NEXT_TITLE && solo_screen_keep(solo) == NEXT_QUIT)
		return NEXT_QUIT;
	if (question == NEXT_TITLE && solo->save == SAVE_DONE)
		return NEXT_TITLE;
	solo->question = question;
	enter(solo, SOLO_ASKING);
	return NEXT_STAY;
}

/* From when the first watcher comes, so that a refusal can also be taken back. */
static bool offers_privacy(const struct solo_screen *solo)
{
	return solo->watchers_explained || solo->feed->watchers > 0;
}

static enum next paused_key(struct solo_screen *solo, struct press press)
{
	const struct point step = screen_menu_step(press);
	const struct pause_menu menu = menu_of(solo);
	const enum next item = menu.items[solo->item].next;
	const bool chosen = press.key.code == K_ENTER && press.action != ACTION_HELP;

	if (press.action == ACTION_PAUSE ||
	    (chosen && item == NEXT_STAY && press.action == ACTION_NONE))
		return resume(solo);
	if (press.action == ACTION_QUIT)
		return ask(solo, NEXT_QUIT);
	if (offers_privacy(solo) && pause_menu_switches_privacy(press)) {
		solo->watchers_explained = true;
		return NEXT_SWITCH_WATCHERS;
	}
	if (chosen && item == NEXT_SETTINGS)
		return NEXT_SETTINGS;
	if (chosen && item != NEXT_STAY)
		return ask(solo, item);
	solo->item = int_wrap(solo->item + step.x + step.y, menu.count);
	return press.action == ACTION_HELP ? NEXT_HELP : NEXT_STAY;
}

/* Each is explained once, when there is no other news. */
static void explain_ghost_and_watchers(struct solo_screen *solo)
{
	const struct viewpoint from = feed_viewpoint(solo->feed);
	const struct ghost *ghost = &solo->ghost;
	struct coach *coach = &solo->picture.coach;
	char text[120];

	if (coach->news_left > 0)
		return;
	if (!solo->ghost_explained && ghost->present && ghost->flying &&
	    scene_in_view(&from, ghost->body.position) &&
	    !vec_within(from.ship->body.position, ghost->body.position, GHOST_APART)) {
		solo->ghost_explained = true;
		if (ghost->name.text[0])
			text_format(text, sizeof text, "The ghost flies %s's run. It is harmless",
			            screen_short_name(ghost->name.text, NAME_LENGTH).text);
		else
			text_format(text, sizeof text,
			            "The ghost flies the best run. It is harmless");
		coach_tell(coach, text, INK_CYAN);
	} else if (!solo->watchers_explained && solo->feed->watchers > 0) {
		solo->watchers_explained = true;
		coach_tell(coach, "You are being watched. Pause to refuse", INK_CYAN);
	}
}

static enum next flying_key(struct solo_screen *solo, struct press press)
{
	const enum action action = press.action;

	if (action == ACTION_PAUSE || action == ACTION_HELP || action == ACTION_QUIT) {
		pause_game(solo, solo->state == SOLO_COUNTDOWN ? solo->pause_cause : PAUSE_ASKED);
		return action == ACTION_PAUSE ? NEXT_STAY : paused_key(solo, press);
	}
	if (solo->feed->steered && action != ACTION_NONE)
		controls_key(&solo->controls, press.key, action, press.now);
	return NEXT_STAY;
}

static enum next asking_key(struct solo_screen *solo, struct press press)
{
	if (pause_menu_agrees(press, solo->question))
		return solo->question;
	if (press.action == ACTION_QUIT)
		return ask(solo, NEXT_QUIT);
	if (pause_menu_declines(press))
		enter(solo, SOLO_PAUSED);
	else if (press.action == ACTION_PAUSE)
		return resume(solo);
	return NEXT_STAY;
}

static enum next key(struct screen *screen, struct press press)
{
	struct solo_screen *solo = (struct solo_screen *)screen;

	solo->idle = (struct idle_timer){0};
	if (solo->state == SOLO_PAUSED)
		return paused_key(solo, press);
	return solo->state == SOLO_ASKING ? asking_key(solo, press) : flying_key(solo, press);
}

static bool ticking(const struct screen *screen)
{
	const struct solo_screen *solo = (const struct solo_screen *)screen;

	return solo->state == SOLO_FLYING || solo->state == SOLO_COUNTDOWN;
}

/* By a wreck or as a penalty, and even if another was earned in the same tick. */
static bool has_lost_a_ship(const struct feed *feed, int32_t ships_before)
{
	return feed_viewpoint(feed).player->ships <
	       ships_before + scene_has_event(&feed->scene, EVENT_EXTRA_SHIP);
}

static enum next fly(struct solo_screen *solo, usec now)
{
	struct feed *feed = solo->feed;

	if (solo->state_ticks % TAKEOVER_CHECK == 0 && taken_over(solo))
		return NEXT_QUIT;
	const struct command command = controls_take(&solo->controls, now);
	const int32_t ships = feed_viewpoint(feed).player->ships;

	feed->step(feed, &command);
	picture_follow(&solo->picture, feed_viewpoint(feed), &command);
	explain_ghost_and_watchers(solo);
	if (scene_has_event(&feed->scene, EVENT_WAVE_STARTED) || has_lost_a_ship(feed, ships))
		solo->save = SAVE_DUE;
	if (feed->scene.wave.phase == PHASE_OVER)
		return taken_over(solo) ? NEXT_QUIT : NEXT_GAME_OVER;
	if (feed->steered && idle_timer_tick(&solo->idle, feed_viewpoint(feed)) &&
	    feed_viewpoint(feed).player->ships > 0)
		pause_game(solo, PAUSE_UNATTENDED);
	return NEXT_STAY;
}

static enum next tick(struct screen *screen, usec now)
{
	struct solo_screen *solo = (struct solo_screen *)screen;

	count_up(&solo->state_ticks, 1);
	if (solo->state == SOLO_FLYING)
		return fly(solo, now);
	if (solo->state_ticks >= COUNTDOWN_FROM * COUNTDOWN_STEP)
		enter(solo, SOLO_FLYING);
	return NEXT_STAY;
}

static struct key_label key_for(const struct solo_screen *solo, enum action action)
{
	return bindings_first(&solo->settings->bindings, action);
}

static struct signs signs_of(const struct solo_screen *solo)
{
	const bool watchable = solo->settings->watchers && solo->state != SOLO_OVER;

	return (struct signs){.has_ghost = solo->ghost.present,
	                      .lead = solo->ghost.lead,
	                      .watchers = watchable ? solo->feed->watchers : 0};
}

static void draw_game(const struct solo_screen *solo, struct canvas *canvas, enum detail detail)
{
	static const char *const modes[MODE_COUNT] = {[MODE_RANKED] = "",
	                                              [MODE_DAILY] = "DAILY  ",
	                                              [MODE_PRACTICE] = "PRACTICE  ",
	                                              [MODE_DEMO] = "DEMO  "};
	const struct scene *scene = &solo->feed->scene;
	const bool steered = solo->feed->steered;
	char status[80];

	text_copy_safe(status, sizeof status, modes[scene->mode]);
	if (solo->best > 0)
		text_append(
			status, sizeof status, "HI %s  ",
			words_number(int_max(solo->best, feed_viewpoint(solo->feed).player->score))
				.text);
	controls_add_hints(status, sizeof status, steered ? &solo->controls : NULL,
	                   &solo->settings->bindings, !solo->picture.coach.has_fired);
	picture_draw(&solo->picture, feed_viewpoint(solo->feed), canvas,
	             (struct picture_extras){
			     .detail = detail,
			     .steering = scene->wave.phase == PHASE_FLYING
	                                         ? solo->controls.next.steer
	                                         : DIRECTION_NONE,
			     .status = status,
			     .banner = solo->state == SOLO_FLYING,
			     .ghost = solo->ghost.flying ? &solo->ghost.body : NULL,
			     .signs = signs_of(solo),
		     });
}

static void add_pause(struct panel *panel, const struct solo_screen *solo, int width)
{
	static const char *const causes[PAUSE_CAUSE_COUNT] = {
		[PAUSE_CONTINUED] = "Your game is as you left it",
		[PAUSE_FOCUS] = "The window lost focus",
		[PAUSE_LINK] = "The link stalled",
		[PAUSE_UNATTENDED] = "No key has come for a while",
		[PAUSE_DETACHED] = "The terminal was detached",
	};

	PANEL_ADD(panel, INK_BOLD, "PAUSED: %s resumes", key_for(solo, ACTION_PAUSE).text);
	if (causes[solo->pause_cause])
		PANEL_ADD(panel, INK_PLAIN, "%s", causes[solo->pause_cause]);
	pause_menu_add(panel, menu_of(solo), solo->item, width);
	if (offers_privacy(solo))
		pause_menu_add_privacy(panel, solo->settings->watchers);
}

static void add_question(struct panel *panel, const struct solo_screen *solo)
{
	/* Said only once the save has been tried. */
	static const char *const saves[] = {[SAVE_DUE] = "",
	                                    [SAVE_DONE] = "Your game is saved",
	                                    [SAVE_FAILED] = "This game is not saved"};
	const bool ranked = solo->feed->scene.mode != MODE_PRACTICE;

	if (solo->question == NEXT_RESTART) {
		PANEL_ADD(panel, INK_BOLD, "End this game and restart?");
		PANEL_ADD(panel, INK_PLAIN,
		          ranked ? "Its score will be entered" : "It is only practice");
	} else {
		PANEL_ADD(panel, INK_BOLD, "PAUSED. %s?",
		          solo->question == NEXT_QUIT ? "Quit" : "Leave");
		if (solo->feed->keep)
			PANEL_ADD(panel, solo->save == SAVE_DONE ? INK_PLAIN : INK_RED, "%s",
			          saves[solo->save]);
		if (solo->ends_on_leaving)
			PANEL_ADD(panel, INK_PLAIN, "Its score will be entered");
	}
	pause_menu_add_answers(panel, solo->question, &solo->settings->bindings);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct solo_screen *solo = (const struct solo_screen *)screen;

	draw_game(solo, canvas, detail);
	if (solo->state == SOLO_FLYING || solo->state == SOLO_OVER)
		return;

	struct panel panel = {0};
	if (solo->state == SOLO_PAUSED)
		add_pause(&panel, solo, canvas->width);
	else if (solo->state == SOLO_ASKING)
		add_question(&panel, solo);
	else
		PANEL_ADD(&panel, INK_BOLD, "Ready... %d",
		          COUNTDOWN_FROM - solo->state_ticks / COUNTDOWN_STEP);
	panel_draw_high(&panel, canvas);
}

void solo_screen_take_settings(struct solo_screen *solo, const struct settings *settings)
{
	solo->settings = settings;
	if (settings->autofire != solo->autofire_setting)
		solo->controls.autofire = solo->autofire_setting = settings->autofire;
	solo->picture.calm = settings->reduced_motion;
	solo->picture.coach.keys = screen_coach_keys(&settings->bindings);
}

void solo_screen_open(struct solo_screen *solo, struct feed *feed, int32_t best)
{
	const struct settings *settings = solo->settings;
	const struct coach_keys keys = screen_coach_keys(&settings->bindings);

	*solo = (struct solo_screen){
		.screen = {key, draw, ticking, tick},
		.feed = feed,
		.settings = settings,
		.best = best,
		.state = SOLO_FLYING,
		.save = SAVE_DUE,
		.controls = {.autofire = solo->controls.autofire},
		.autofire_setting = solo->autofire_setting,
	};
	picture_start(&solo->picture, feed_viewpoint(feed), &keys, settings->reduced_motion);
}

void solo_screen_release(struct solo_screen *solo, struct key key, enum action action, usec now)
{
	controls_key(&solo->controls, key, action, now);
}

void solo_screen_interrupt(struct solo_screen *solo, enum pause_cause cause)
{
	/* The demo has no ship to lose, and is meant to be left running in a corner. */
	const bool matters = solo->feed->steered || (cause != PAUSE_FOCUS && cause != PAUSE_LINK &&
	                                             cause != PAUSE_DETACHED);

	controls_release_all(&solo->controls);
	if (matters && ticking(&solo->screen))
		pause_game(solo, cause);
}

enum next solo_screen_keep(struct solo_screen *solo)
{
	struct feed *feed = solo->feed;
	const enum keeping kept =
		feed->keep && solo->state != SOLO_OVER ? feed->keep(feed) : KEEPING_FAILED;

	solo->save = kept == KEEPING_DONE ? SAVE_DONE : SAVE_FAILED;
	return kept == KEEPING_TAKEN ? NEXT_QUIT : NEXT_STAY;
}
