#include "ui/screens/arena_screen.h"

#include "ledger/ledger.h"
#include "ui/screens/arena_draw.h"
#include "ui/widgets/rivals_table.h"
#include "ui/widgets/room_words.h"

enum {
	/* The room enters a run a moment after it has ended. */
	TABLE_LOOK_EVERY = SECONDS(1),
	TABLE_LOOKS = 3,
	NOTICE_TIME = SECONDS(5),
	OTHER_MODE_TIME = SECONDS(12),
	BELL_REST = SECONDS(10),
};

static const struct pause_item items[] = {{"Resume", CHOICE_RESUME},     {"Help", CHOICE_HELP},
                                          {"Settings", CHOICE_SETTINGS}, {"Room", CHOICE_ROOM},
                                          {"Leave", CHOICE_TITLE},       {"Quit", CHOICE_QUIT}};

static void tell_room_if_away(struct arena_screen *arena)
{
	const bool elsewhere = arena->covered || arena->state != ARENA_FLYING;
	const bool away = elsewhere || arena->stalled;

	remote_set_stalled(arena->remote, arena->stalled);
	remote_set_away(arena->remote, elsewhere);
	if (away == arena->away)
		return;
	arena->away = away;
	controls_release_all(&arena->session->controls);
	if (!away)
		coach_tell(&arena->picture.coach, "You have the ship again", INK_GREEN);
}

static struct next enter(struct arena_screen *arena, enum arena_screen_state state)
{
	arena->state = state;
	arena->menu.chosen = 0;
	tell_room_if_away(arena);
	return NEXT_STAY;
}

static void send_controls(struct arena_screen *arena, enum call call, usec now)
{
	struct command command = controls_take(&arena->session->controls, now);
	struct command *sent = &arena->sent;

	command.call = call;
	remote_send(arena->remote, &command);
	sent->steer = command.steer ? command.steer : sent->steer;
	sent->call = command.call ? command.call : sent->call;
	sent->brake |= command.brake;
	sent->fire |= command.fire;
	sent->turn_gun |= command.turn_gun;
}

static struct next choose(struct arena_screen *arena, enum pause_choice choice)
{
	const bool rivals = arena->remote->request.mode == MODE_RIVALS;

	switch (choice) {
	case CHOICE_NONE:
		return NEXT_STAY;
	case CHOICE_RESUME:
	case CHOICE_NO:
		return enter(arena, ARENA_FLYING);
	case CHOICE_HELP:
		return NEXT_OPEN(&help_screen, .help = {rivals ? HELP_RIVALS : HELP_CREW, true});
	case CHOICE_SETTINGS:
		return NEXT_OPEN(&settings_screen);
	case CHOICE_ROOM:
		room_menu_open(&arena->room_menu, arena->remote);
		return enter(arena, ARENA_ROOM_MENU);
	case CHOICE_WATCHERS:
		session_switch_watchers(arena->session);
		return NEXT(MOVE_NEW_SETTINGS);
	case CHOICE_YES:
		if (arena->menu.question == CHOICE_TITLE)
			return NEXT_OPEN(&title_screen);
		remote_leave(arena->remote, REMOTE_FOR_GOOD);
		return NEXT_QUIT;
	default:
		arena->menu.question = choice;
		return enter(arena, ARENA_ASKING);
	}
}

static struct next flying_key(struct arena_screen *arena, struct press press)
{
	const bool held = press.key.motion == KEY_REPEATED;
	/* "Any key" takes the ship back, and must not take a card with it. */
	const bool flew = arena->state == ARENA_FLYING || remote_is_warming_up(arena->remote);

	if (press.action == ACTION_PAUSE)
		return enter(arena, ARENA_MENU);
	if (press.action == ACTION_QUIT)
		return choose(arena, CHOICE_QUIT);
	if (press.action == ACTION_HELP)
		return choose(arena, CHOICE_HELP);
	enter(arena, ARENA_FLYING);
	if (press.action != ACTION_NONE)
		controls_key(&arena->session->controls, press.key, press.action, press.now);
	else if (flew &&
	         key_is(press.key, controls_confirm_key(&arena->session->settings.bindings)))
		controls_confirm(&arena->session->controls, press.key, press.now);
	else
		return NEXT_STAY;
	send_controls(arena, held ? CALL_NONE : bindings_call(press.action), press.now);
	return NEXT_STAY;
}

static struct next room_menu_press(struct arena_screen *arena, struct press press)
{
	const enum room_menu_outcome outcome =
		room_menu_key(&arena->room_menu, arena->remote, press);

	if (outcome == ROOM_MENU_OPEN)
		return NEXT_STAY;
	if (outcome == ROOM_MENU_DONE)
		remote_act(arena->remote, arena->room_menu.chosen);
	return enter(arena, ARENA_FLYING);
}

static struct next key(void *self, struct press press)
{
	struct arena_screen *arena = self;

	arena->idle = (struct idle_timer){0};
	if (!arena->seated)
		return menu_leaves(press) ? NEXT_OPEN(&title_screen) : NEXT_STAY;
	if (arena->state == ARENA_MENU)
		return choose(arena, key_is(press.key, ROOM_MENU_KEY)
		                             ? CHOICE_ROOM
		                             : pause_menu_key(&arena->menu, press, true));
	if (arena->state == ARENA_ROOM_MENU)
		return room_menu_press(arena, press);
	if (arena->state == ARENA_ASKING)
		return choose(arena, pause_menu_answer(&arena->menu, press));
	return flying_key(arena, press);
}

static struct screen_status status(const void *self)
{
	const struct arena_screen *arena = self;
	enum key_use keys = arena->state == ARENA_MENU ? KEYS_MENU : KEYS_USUAL;

	if (arena->state == ARENA_ASKING)
		keys = arena->menu.question == CHOICE_QUIT ? KEYS_QUIT_QUESTION : KEYS_QUESTION;
	if (arena->state == ARENA_ROOM_MENU)
		keys = arena->room_menu.asking ? KEYS_QUESTION : KEYS_MENU;
	/* The room has its own limit for those who wait. */
	return (struct screen_status){.keys = keys,
	                              .moving = true,
	                              .shows_play =
	                                      arena->seated && remote_is_warming_up(arena->remote)};
}

static void interrupt(void *self, enum pause_cause cause)
{
	struct arena_screen *arena = self;

	/* Whatever covers the screen gives the ship back by itself. */
	if (arena->state != ARENA_FLYING || arena->covered || !arena->seated)
		return;
	arena->cause = cause;
	enter(arena, ARENA_INTERRUPTED);
}

static void sit_down(struct arena_screen *arena, struct viewpoint from)
{
	const struct remote *remote = arena->remote;
	char text[120];

	arena->seated = true;
	arena->removals = remote->roster.removals;
	session_start_picture(arena->session, &arena->picture, from);
	if (roster_is_named(&remote->roster))
		arena->invitation = invitation_to(arena->session->store, from.scene->mode,
		                                  remote->roster.name.text);
	if (from.scene->mode != arena->asked_mode) {
		MESSAGE(arena->notice, INK_GOLD_PLATE, "This is a %s room, not %s",
		        room_words_mode(from.scene->mode), room_words_mode(arena->asked_mode));
		arena->notice_left = OTHER_MODE_TIME;
	}
	if (remote->returned)
		text_copy_safe(text, sizeof text, "Welcome back: your ship was kept");
	else if (roster_is_named(&remote->roster) && !remote_is_warming_up(arena->remote))
		text_format(text, sizeof text, "You have joined %s in mid-round",
		            remote->roster.name.text);
	else
		return;
	coach_tell(&arena->picture.coach, text, INK_GREEN);
}

static void tell_of_removal(struct arena_screen *arena)
{
	const struct roster *roster = &arena->remote->roster;

	count_down(&arena->notice_left);
	if (roster->removals == arena->removals)
		return;
	arena->removals = roster->removals;
	arena->notice_left = NOTICE_TIME;
	MESSAGE(arena->notice, INK_GREEN_PLATE, "A pilot was removed");
	if (roster->refunded > 0)
		text_append(arena->notice.text, sizeof arena->notice.text, ": %d spare%s back",
		            roster->refunded, roster->refunded > 1 ? "s" : "");
}

static void follow_scene(struct arena_screen *arena)
{
	const struct feed *feed = &arena->remote->feed;
	const struct viewpoint from = feed_viewpoint(feed);
	struct coach *coach = &arena->picture.coach;
	const bool starting = arena->remote->roster.starts_in > 0;

	if (!arena->seated && feed->scene.wave.phase == PHASE_OVER)
		return;
	if (!arena->seated)
		sit_down(arena, from);
	tell_of_removal(arena);
	picture_follow(&arena->picture, from, &arena->sent);
	/* Whoever waits in another window is called back, but not at each change of a pest's mind.
	 */
	count_down(&arena->bell_rest);
	coach->ring |= starting && arena->bell_rest == 0;
	if (starting)
		arena->bell_rest = BELL_REST;
	session_take_bell(arena->session, &arena->picture, !arena->away || starting);
	arena->sent = (struct command){0};
	if (feed->scene.wave.phase == PHASE_OVER) {
		count_up(&arena->podium_ticks, 1);
	} else {
		arena->podium_ticks = arena->table_place = 0;
		arena->rating.text[0] = '\0';
	}
	/* Left alone, a ship would use up a crew's spares long before it lost its seat. */
	if (feed->scene.wave.phase == PHASE_FLYING && !arena->away &&
	    !remote_is_warming_up(arena->remote) && idle_timer_tick(&arena->idle, from))
		interrupt(arena, PAUSE_UNATTENDED);
	if (feed->watchers > 0 && !arena->watchers_explained && coach->news_left == 0) {
		arena->watchers_explained = true;
		coach_tell(coach, "The room is being watched. The menu can refuse", INK_CYAN);
	}
}

static void note_link(struct arena_screen *arena, bool stalled)
{
	const bool recovered = arena->stalled && !stalled;

	arena->stalled = stalled;
	tell_room_if_away(arena);
	if (recovered && !arena->away)
		coach_tell(&arena->picture.coach, "The link stalled. You have the ship again",
		           INK_GREEN);
}

static struct next attend(void *self, bool stalled, usec now)
{
	struct arena_screen *arena = self;
	const int32_t idle_in = arena->remote->idle_in;
	bool any = false;

	note_link(arena, stalled);
	for (; remote_receive(arena->remote, now); any = true)
		follow_scene(arena);
	/* For what no new key announces: auto-fire, and keys that are held or let go. */
	if (any && !arena->away)
		send_controls(arena, CALL_NONE, now);
	if (remote_found_full(arena->remote))
		return NEXT_OPEN(&entrance_screen, .room = arena->remote->request);
	if (arena->remote->state == REMOTE_ENDED)
		return NEXT_OPEN(&title_screen, .deaf_from = now);
	return NEXT((any && !arena->covered) || arena->remote->idle_in != idle_in ? MOVE_REDRAW
	                                                                          : MOVE_STAY);
}

static void expose(void *self, int width, bool hidden)
{
	struct arena_screen *arena = self;

	(void)width;
	arena->covered = hidden;
	tell_room_if_away(arena);
}

static void look_up_place(struct arena_screen *arena)
{
	static struct crew_table table;

	if (!ledger_crews(arena->session->store, &table, NULL))
		return;
	for (int i = 0; i < table.count; i++)
		if (table.list[i].game == arena->remote->game)
			arena->table_place = i + 1;
}

/* The room may have numbered a name, and outside a host that is the one to be rated. */
static void look_up_rating(struct arena_screen *arena)
{
	const struct store *store = arena->session->store;
	const struct viewpoint from = feed_viewpoint(&arena->remote->feed);
	const struct rating_change change = ledger_rating_change(
		store, name_from(from.player->pilot.name.text), arena->remote->game);

	if (change.month != 0)
		arena->rating = rivals_table_change(&change, store->role);
}

/* It is a courtesy, so a ledger that is busy is no news. */
static struct next look_in_tables(void *self)
{
	struct arena_screen *arena = self;
	const enum rules rules = arena->remote->feed.scene.rules;
	const int32_t due = int_min(arena->podium_ticks / TABLE_LOOK_EVERY, TABLE_LOOKS);
	const bool look = due > arena->table_looks;

	arena->table_looks = due;
	if (look && rules == RULES_CREW && arena->table_place == 0)
		look_up_place(arena);
	else if (look && rules == RULES_RIVALS && !arena->rating.text[0])
		look_up_rating(arena);
	return NEXT_STAY;
}

static struct remote_pilot pilot_of(const struct arena_screen *arena)
{
	return (struct remote_pilot){arena->name, arena->session->settings.watchers,
	                             arena->session->settings.record};
}

static void take_settings(void *self)
{
	struct arena_screen *arena = self;

	session_update_picture(arena->session, &arena->picture);
	remote_set_pilot(arena->remote, pilot_of(arena));
}

/* A crew is what those get who do not say, so it does not rule out a seat kept among rivals. */
static struct room_request as_launched(const struct session *session)
{
	const struct room_request *asked = &session->launch.room;
	struct room_request kept;
	const bool returning =
		!asked->name.text[0] &&
		remote_seat_kept(session->store, session_pilot_name(session), &kept) &&
		(asked->mode == MODE_CREW || asked->mode == kept.mode);

	return returning ? kept : *asked;
}

static struct next join(void *self, struct session *session, const struct next *next)
{
	struct arena_screen *arena = self;
	const struct room_request request = next->launched ? as_launched(session) : next->room;

	if (session->store->role == ROLE_PLAYER)
		store_make_home(session->store, &session->store->error);
	arena->session = session;
	arena->remote = &session->remote;
	arena->name = session_pilot_name(session);
	arena->asked_mode = request.mode;
	arena->menu = (struct pause_menu){.items = items, .count = COUNT_OF(items)};
	session->controls = (struct controls){.autofire = session->controls.autofire};
	remote_join(arena->remote, session->store, &request, pilot_of(arena));
	return arena->remote->state == REMOTE_ENDED ? NEXT_OPEN(&title_screen) : NEXT_STAY;
}

const struct screen arena_screen = {
	.size = sizeof(struct arena_screen),
	.open = join,
	.expose = expose,
	.key = key,
	.draw = arena_draw,
	.status = status,
	.interrupt = interrupt,
	.take_settings = take_settings,
	.keep = look_in_tables,
	.attend = attend,
	.draw_last = arena_draw_warning,
};
