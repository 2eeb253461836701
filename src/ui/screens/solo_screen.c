#include "ui/screens/solo_screen.h"

#include "ui/screens/solo_draw.h"
#include "ui/widgets/labels.h"

enum {
	CHECK_EVERY = SECONDS(1), /* for a takeover, and the closing of a daily table */
	GHOST_APART = ROWS(3),    /* from the ship, to be seen as another */
};

static const struct pause_item items[] = {{"Resume", CHOICE_RESUME},
                                          {"Restart", CHOICE_RESTART},
                                          {"Settings", CHOICE_SETTINGS},
                                          {"Title", CHOICE_TITLE},
                                          {"Quit", CHOICE_QUIT}};
static const struct pause_item demo_items[] = {{"Resume", CHOICE_RESUME}, {"Quit", CHOICE_QUIT}};

static void enter(struct solo_screen *solo, enum solo_screen_state state)
{
	solo->state = state;
	solo->state_ticks = 0;
}

static bool ticking(const struct solo_screen *solo)
{
	return solo->state == SOLO_FLYING || solo->state == SOLO_COUNTDOWN;
}

/* If so the process ends. It does not go to the title, where a key still on its way down a dead
 * link could take the game back. */
static bool taken_over(struct solo_screen *solo)
{
	return solo->game.feed->taken && solo->game.feed->taken(solo->game.feed);
}

static void pause_game(struct solo_screen *solo, enum pause_cause cause)
{
	controls_release_all(&solo->session->controls);
	/* A countdown is still part of the pause before it. */
	if (solo->state == SOLO_FLYING && cause != PAUSE_CONTINUED && solo->game.feed->steered)
		solo_note_pause(&solo->session->solo);
	solo->covered = look_allowance_applies(&solo->game.feed->scene);
	solo_session_check_deadline(&solo->game);
	solo->pause_cause = cause;
	solo->menu.chosen = 0;
	solo->save = SAVE_DUE;
	enter(solo, SOLO_PAUSED);
}

static void interrupt(void *self, enum pause_cause cause)
{
	struct solo_screen *solo = self;
	const bool cut_off =
		cause == PAUSE_LINK || cause == PAUSE_DETACHED || cause == PAUSE_UNATTENDED;
	/* The demo has no ship to lose, and is meant to be left running in a corner. */
	const bool matters = solo->game.feed->steered || (!cut_off && cause != PAUSE_FOCUS);

	controls_release_all(&solo->session->controls);
	if (!matters || !ticking(solo))
		return;
	if (cut_off)
		look_allowance_grant(&solo->session->looks);
	pause_game(solo, cause);
}

static struct next resume(struct solo_screen *solo)
{
	if (taken_over(solo))
		return NEXT_QUIT;
	enter(solo,
	      solo->pause_cause == PAUSE_ASKED && !solo->covered ? SOLO_FLYING : SOLO_COUNTDOWN);
	return NEXT_STAY;
}

/* Returns false if another process has taken the game over. */
static bool save(struct solo_screen *solo)
{
	const enum keeping kept = solo_session_keep(&solo->game);

	solo->save = kept == KEEPING_DONE ? SAVE_DONE : SAVE_FAILED;
	return kept != KEEPING_TAKEN;
}

/* Leaving a game that has no save ends it, so it is entered. */
static bool has_unsaved_score(const struct solo_screen *solo)
{
	const bool counted_try = solo->game.feed->scene.mode == MODE_DAILY &&
	                         solo->session->store->role != ROLE_GUEST;

	return solo->save == SAVE_FAILED && (counted_try || solo_session_has_score(&solo->game)) &&
	       !solo_is_saved(&solo->session->solo);
}

static struct next end_game(struct solo_screen *solo)
{
	enter(solo, SOLO_OVER);
	return solo_session_finish(&solo->game)
	               ? NEXT_OPEN(&game_over_screen, .feed = solo->game.feed)
	               : NEXT_QUIT;
}

/* The last page is skipped unless it has a rank to show. */
static struct next restart(struct solo_screen *solo)
{
	const struct next next = end_game(solo);

	if (next.move == MOVE_QUIT || solo_session_has_score(&solo->game))
		return next;
	session_close_entry(solo->session);
	return NEXT_OPEN(&solo_screen,
	                 .game.plan = session_plan_again(solo->session, &solo->game.feed->scene));
}

static struct next leave(struct solo_screen *solo)
{
	if (has_unsaved_score(solo))
		return end_game(solo);
	enter(solo, SOLO_OVER);
	return NEXT_OPEN(&title_screen);
}

static struct next ask(struct solo_screen *solo, enum pause_choice question)
{
	/* Another window may have replaced the save since the pause. */
	solo->save = SAVE_DUE;
	if (question == CHOICE_TITLE && !save(solo))
		return NEXT_QUIT;
	if (question == CHOICE_TITLE && solo->save == SAVE_DONE)
		return leave(solo);
	solo->menu.question = question;
	enter(solo, SOLO_ASKING);
	return NEXT_STAY;
}

static struct next choose(struct solo_screen *solo, enum pause_choice choice)
{
	switch (choice) {
	case CHOICE_NONE:
		return NEXT_STAY;
	case CHOICE_RESUME:
		return resume(solo);
	case CHOICE_HELP:
		return NEXT_OPEN(&help_screen, .help = {HELP_FLYING, true});
	case CHOICE_SETTINGS:
		return NEXT_OPEN(&settings_screen);
	case CHOICE_WATCHERS:
		solo->watchers_explained = true;
		session_switch_watchers(solo->session);
		return NEXT(MOVE_NEW_SETTINGS);
	case CHOICE_YES:
		if (solo->menu.question == CHOICE_RESTART)
			return restart(solo);
		return solo->menu.question == CHOICE_TITLE ? leave(solo) : NEXT_QUIT;
	case CHOICE_NO:
		enter(solo, SOLO_PAUSED);
		return NEXT_STAY;
	default:
		return ask(solo, choice);
	}
}

static struct next paused_key(struct solo_screen *solo, struct press press)
{
	const enum pause_choice choice =
		pause_menu_key(&solo->menu, press, solo_screen_offers_privacy(solo));
	/* Enter may be bound to fire, and still be going. */
	const bool stray = choice == CHOICE_RESUME && press.action != ACTION_PAUSE &&
	                   press.action != ACTION_NONE;

	return stray ? NEXT_STAY : choose(solo, choice);
}

/* Each is explained once, when there is no other news. */
static void explain_ghost_and_watchers(struct solo_screen *solo)
{
	const struct viewpoint from = feed_viewpoint(solo->game.feed);
	const struct ghost *ghost = &solo->game.ghost;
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
			            labels_name(ghost->name.text, NAME_LENGTH).text);
		else
			text_format(text, sizeof text,
			            "The ghost flies the best run. It is harmless");
		coach_tell(coach, text, INK_CYAN);
	} else if (!solo->watchers_explained && solo->game.feed->watchers > 0) {
		solo->watchers_explained = true;
		coach_tell(coach, "You are being watched. Pause to refuse", INK_CYAN);
	}
}

static struct next flying_key(struct solo_screen *solo, struct press press)
{
	const enum action action = press.action;

	if (action == ACTION_PAUSE || action == ACTION_HELP || action == ACTION_QUIT) {
		pause_game(solo, solo->state == SOLO_COUNTDOWN ? solo->pause_cause : PAUSE_ASKED);
		return action == ACTION_PAUSE ? NEXT_STAY : paused_key(solo, press);
	}
	if (!solo->game.feed->steered)
		return NEXT_STAY;
	if (action != ACTION_NONE)
		controls_key(&solo->session->controls, press.key, action, press.now);
	else if (solo->state == SOLO_FLYING &&
	         key_is(press.key, controls_confirm_key(&solo->session->settings.bindings)))
		controls_confirm(&solo->session->controls, press.key, press.now);
	return NEXT_STAY;
}

static struct next key(void *self, struct press press)
{
	struct solo_screen *solo = self;

	solo->idle = (struct idle_timer){0};
	/* The key was an answer to a panel that is no longer true. */
	if (!ticking(solo) && solo_session_check_deadline(&solo->game)) {
		enter(solo, SOLO_PAUSED);
		return NEXT_STAY;
	}
	if (solo->state == SOLO_PAUSED)
		return paused_key(solo, press);
	if (solo->state == SOLO_ASKING)
		return choose(solo, pause_menu_answer(&solo->menu, press));
	return flying_key(solo, press);
}

static struct screen_status status(const void *self)
{
	const struct solo_screen *solo = self;
	const enum key_use asking =
		solo->menu.question == CHOICE_QUIT ? KEYS_QUIT_QUESTION : KEYS_QUESTION;

	if (ticking(solo))
		return (struct screen_status){.ticking = true};
	/* A game in flight counts its own watchers. */
	return (struct screen_status){
		.keys = solo->state == SOLO_ASKING ? asking : KEYS_MENU,
		.refreshing = broadcast_may_be_watched(&solo->session->solo.broadcast)};
}

static struct next refresh(void *self)
{
	struct solo_screen *solo = self;

	return NEXT(broadcast_count_watchers(&solo->session->solo.broadcast, SECONDS(1))
	                    ? MOVE_REDRAW
	                    : MOVE_STAY);
}

/* By a wreck or as a penalty, and even if another was earned in the same tick. */
static bool has_lost_a_ship(const struct feed *feed, int32_t ships_before)
{
	return feed_viewpoint(feed).player->ships <
	       ships_before + scene_has_event(&feed->scene, EVENT_EXTRA_SHIP);
}

static struct next fly(struct solo_screen *solo, usec now)
{
	struct feed *feed = solo->game.feed;
	const bool checking = solo->state_ticks % CHECK_EVERY == 0;

	if (checking && taken_over(solo))
		return NEXT_QUIT;
	if (checking && solo_session_check_deadline(&solo->game))
		coach_tell(&solo->picture.coach, solo->game.deadline.text, solo->game.deadline.ink);
	if (feed->steered && idle_timer_is_thinking(&solo->idle, &feed->scene))
		return NEXT_STAY;
	const struct command command = controls_take(&solo->session->controls, now);
	const int32_t ships = feed_viewpoint(feed).player->ships;
	const bool had_won = feed->scene.voyage.won;

	solo->covered = false;
	if (look_allowance_applies(&feed->scene))
		look_allowance_earn(&solo->session->looks);
	solo_session_step(&solo->game, &command);
	picture_follow(&solo->picture, feed_viewpoint(feed), &command);
	explain_ghost_and_watchers(solo);
	if (scene_has_event(&feed->scene, EVENT_WAVE_STARTED) || has_lost_a_ship(feed, ships) ||
	    feed->scene.voyage.won != had_won)
		solo->save = SAVE_DUE;
	if (feed->scene.wave.phase == PHASE_OVER)
		return taken_over(solo) ? NEXT_QUIT : end_game(solo);
	session_take_bell(solo->session, &solo->picture, feed->steered);
	if (feed->steered && idle_timer_tick(&solo->idle, feed_viewpoint(feed)) &&
	    feed_viewpoint(feed).player->ships > 0)
		interrupt(solo, PAUSE_UNATTENDED);
	return NEXT_STAY;
}

static struct next tick(void *self, usec now)
{
	struct solo_screen *solo = self;

	count_up(&solo->state_ticks, 1);
	if (solo->state == SOLO_FLYING)
		return fly(solo, now);
	if (look_allowance_applies(&solo->game.feed->scene))
		solo->covered = !look_allowance_spend(&solo->session->looks,
		                                      LOOK_TIME - solo->state_ticks + 1);
	if (solo->state_ticks >= LOOK_TIME)
		enter(solo, SOLO_FLYING);
	return NEXT_STAY;
}

static void tell(void *self, const char *error)
{
	struct solo_screen *solo = self;

	coach_tell(&solo->picture.coach, error, INK_ORANGE);
}

static void take_settings(void *self)
{
	struct solo_screen *solo = self;

	session_update_picture(solo->session, &solo->picture);
	solo_session_take_settings(&solo->game);
}

static struct next keep(void *self)
{
	struct solo_screen *solo = self;
	const bool due = solo->save == SAVE_DUE && solo->state != SOLO_OVER;

	if (due && !save(solo))
		return NEXT_QUIT;
	solo->ends_on_leaving = solo->state == SOLO_ASKING && has_unsaved_score(solo);
	return NEXT(due ? MOVE_REDRAW : MOVE_STAY);
}

/* `--play` continues the latest saved game, unless other options describe a different one. */
static struct game_request as_launched(const struct session *session)
{
	const struct launch *launch = &session->launch;

	if (launch->demo)
		return (struct game_request){
			.plan = {session_plan(session, launch->daily).setup, MODE_DEMO}};

	const bool described = launch->daily || launch->seed_given || launch->wave != 0;
	const struct save_list saves = saves_list(session->store);

	for (int i = 0; i < saves.count && !described; i++)
		if ((!launch->difficulty_given ||
		     saves.list[i].setup.difficulty == session->settings.difficulty) &&
		    (!launch->hull_given || saves.list[i].setup.hull == launch->hull))
			return (struct game_request){GAME_CONTINUED, {.mode = saves.list[i].mode}};
	return (struct game_request){GAME_OFFERED, session_plan(session, launch->daily)};
}

static void show_game(struct solo_screen *solo)
{
	const struct feed *feed = solo->game.feed;
	const struct setup setup = feed->scene.setup;
	struct scores scores = {.count = 0};

	solo->menu = (struct pause_menu){.items = demo_items, .count = COUNT_OF(demo_items)};
	if (feed->steered) {
		solo->menu = (struct pause_menu){.items = items, .count = COUNT_OF(items)};
		ledger_scores(solo->session->store, &scores, &solo->session->store->error);
	}
	solo->best =
		scores_best(&scores, scores_table(feed->scene.mode, setup.difficulty), setup.seed);
	solo->session->controls = (struct controls){.autofire = solo->session->controls.autofire};
	session_start_picture(solo->session, &solo->picture, feed_viewpoint(feed));
	enter(solo, SOLO_FLYING);
}

static struct next open_solo(void *self, struct session *session, const struct next *next)
{
	struct solo_screen *solo = self;
	struct game_request request = next->launched ? as_launched(session) : next->game;
	const struct plan plan = request.plan;

	solo->session = solo->game.session = session;
	if (request.start == GAME_OFFERED && plan.mode != MODE_DEMO) {
		const struct save_summary saved = saves_peek(session->store, plan.mode);

		if (saved.exists && plan.mode == MODE_DAILY && saved.setup.seed == plan.setup.seed)
			request.start = GAME_CONTINUED;
		else if (saved.exists)
			return NEXT_OPEN(&replace_save_screen, .game = request, .saved = saved);
	}
	if (request.start != GAME_CONTINUED)
		solo_session_start(&solo->game, plan, request.start == GAME_REPLACING);
	else if (!solo_session_continue(&solo->game, plan.mode))
		return NEXT_OPEN(&title_screen);
	show_game(solo);
	if (request.start == GAME_CONTINUED)
		pause_game(solo, PAUSE_CONTINUED);
	return NEXT_STAY;
}

/* A game that is still on is being left because the program is ending. */
static void close_solo(void *self)
{
	struct solo_screen *solo = self;

	if (solo->state != SOLO_OVER) {
		interrupt(solo, PAUSE_SUSPENDED);
		save(solo);
		session_take_error(solo->session);
		if (has_unsaved_score(solo))
			solo->session->entry_unseen = solo_session_finish(&solo->game);
	}
	solo_session_close(&solo->game);
}

const struct screen solo_screen = {
	.size = sizeof(struct solo_screen),
	.when_too_small = "PAUSED",
	.open = open_solo,
	.close = close_solo,
	.key = key,
	.draw = solo_draw,
	.status = status,
	.tick = tick,
	.refresh = refresh,
	.tell = tell,
	.interrupt = interrupt,
	.take_settings = take_settings,
	.keep = keep,
};
