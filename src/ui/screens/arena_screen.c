#include "ui/screens/arena_screen.h"

#include "draw/hud/podium.h"
#include "ui/widgets/pause_menu.h"

static const struct pause_item items[] = {{"Resume", NEXT_STAY},
                                          {"Help", NEXT_HELP},
                                          {"Settings", NEXT_SETTINGS},
                                          {"Leave", NEXT_TITLE},
                                          {"Quit", NEXT_QUIT}};

static void tell_room_if_away(struct arena_screen *arena)
{
	const bool elsewhere = arena->covered || arena->state != ARENA_FLYING;
	const bool away = elsewhere || arena->stalled;

	remote_set_stalled(arena->remote, arena->stalled);
	remote_set_away(arena->remote, elsewhere);
	if (away == arena->away)
		return;
	arena->away = away;
	controls_release_all(arena->controls);
	if (!away)
		coach_tell(&arena->picture.coach, "You have the ship again", INK_GREEN);
}

static enum next enter(struct arena_screen *arena, enum arena_screen_state state)
{
	arena->state = state;
	arena->item = 0;
	tell_room_if_away(arena);
	return NEXT_STAY;
}

static void send_controls(struct arena_screen *arena, enum call call, usec now)
{
	struct command command = controls_take(arena->controls, now);
	struct command *sent = &arena->sent;

	command.call = call;
	remote_send(arena->remote, &command);
	sent->steer = command.steer ? command.steer : sent->steer;
	sent->call = command.call ? command.call : sent->call;
	sent->brake |= command.brake;
	sent->fire |= command.fire;
	sent->turn_gun |= command.turn_gun;
}

static enum next ask(struct arena_screen *arena, enum next question)
{
	arena->question = question;
	return enter(arena, ARENA_ASKING);
}

static enum next flying_key(struct arena_screen *arena, struct press press)
{
	const bool held = press.key.motion == KEY_REPEATED;

	if (press.action == ACTION_PAUSE)
		return enter(arena, ARENA_MENU);
	if (press.action == ACTION_QUIT)
		return ask(arena, NEXT_QUIT);
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	enter(arena, ARENA_FLYING);
	if (press.action == ACTION_NONE)
		return NEXT_STAY;
	controls_key(arena->controls, press.key, press.action, press.now);
	send_controls(arena, held ? CALL_NONE : bindings_call(press.action), press.now);
	return NEXT_STAY;
}

static enum next menu_key(struct arena_screen *arena, struct press press)
{
	const struct point step = screen_menu_step(press);
	const enum next chosen = items[arena->item].next;

	if (press.action == ACTION_PAUSE)
		return enter(arena, ARENA_FLYING);
	if (press.action == ACTION_QUIT)
		return ask(arena, NEXT_QUIT);
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	if (pause_menu_switches_privacy(press))
		return NEXT_SWITCH_WATCHERS;
	if (press.key.code != K_ENTER) {
		arena->item = int_wrap(arena->item + step.x + step.y, COUNT_OF(items));
		return NEXT_STAY;
	}
	if (chosen == NEXT_TITLE || chosen == NEXT_QUIT)
		return ask(arena, chosen);
	return chosen == NEXT_STAY ? enter(arena, ARENA_FLYING) : chosen;
}

static enum next asking_key(struct arena_screen *arena, struct press press)
{
	if (pause_menu_agrees(press, arena->question))
		return arena->question;
	if (press.action == ACTION_QUIT)
		return ask(arena, NEXT_QUIT);
	if (pause_menu_declines(press) || press.action == ACTION_PAUSE)
		enter(arena, ARENA_FLYING);
	return NEXT_STAY;
}

static enum next key(struct screen *screen, struct press press)
{
	struct arena_screen *arena = (struct arena_screen *)screen;

	arena->idle = (struct idle_timer){0};
	if (!arena->seated)
		return press.key.code == K_ESCAPE || press.action == ACTION_QUIT ? NEXT_TITLE
		                                                                 : NEXT_STAY;
	if (arena->state == ARENA_MENU)
		return menu_key(arena, press);
	return arena->state == ARENA_ASKING ? asking_key(arena, press) : flying_key(arena, press);
}

static struct key_label key_for(const struct arena_screen *arena, enum action action)
{
	return bindings_first(&arena->settings->bindings, action);
}

static bool shows_bar(const struct arena_screen *arena)
{
	return arena->stalled || arena->state == ARENA_INTERRUPTED || arena->remote->idle_in > 0;
}

static void draw_game(const struct arena_screen *arena, struct canvas *canvas, enum detail detail,
                      bool under_panel)
{
	const struct feed *feed = &arena->remote->feed;
	const bool flying = feed->scene.wave.phase == PHASE_FLYING;
	char status[80] = "";
	char podium_keys[60] = "";

	if (arena->table_place > 0)
		text_format(podium_keys, sizeof podium_keys, "Place %d in the crew table   ",
		            arena->table_place);
	text_append(podium_keys, sizeof podium_keys, "%s menu", key_for(arena, ACTION_PAUSE).text);
	controls_add_hints(status, sizeof status, arena->controls, &arena->settings->bindings,
	                   !arena->picture.coach.has_fired);
	picture_draw(&arena->picture, feed_viewpoint(feed), canvas,
	             (struct picture_extras){
			     .detail = detail,
			     .steering = flying ? arena->sent.steer : DIRECTION_NONE,
			     .status = status,
			     .footer = shows_bar(arena),
			     .podium_keys = podium_keys,
			     .banner = !under_panel,
			     .signs.watchers = arena->settings->watchers ? feed->watchers : 0,
		     });
}

/* No panel, so that a window without the focus still shows the whole field. */
static void draw_bar(struct canvas *canvas, const char *text, enum ink ink)
{
	for (int x = 0; x < canvas->width; x++)
		canvas_put(canvas, x, canvas->height - 1, ' ', ink);
	canvas_centre(canvas, canvas->height - 1, text, ink);
}

static void draw_interruption(const struct arena_screen *arena, struct canvas *canvas)
{
	static const char *const causes[PAUSE_CAUSE_COUNT] = {
		[PAUSE_FOCUS] = "the window lost focus",
		[PAUSE_DETACHED] = "the terminal was detached",
		[PAUSE_UNATTENDED] = "no key has come for a while",
		[PAUSE_SUSPENDED] = "the game was stopped",
	};
	const char *cause = causes[arena->cause];
	char text[100] = "";

	if (cause)
		text_format(text, sizeof text, "AUTOPILOT: %s. Any key takes the ship back", cause);
	if (!cause || text_width(text) > canvas->width)
		text_copy_safe(text, sizeof text, "AUTOPILOT: any key takes the ship back");
	draw_bar(canvas, text, INK_REVERSE);
}

void arena_screen_draw_warning(const struct arena_screen *arena, struct canvas *canvas)
{
	const bool key_will_do = !arena->covered && (arena->state == ARENA_FLYING ||
	                                             arena->state == ARENA_INTERRUPTED);
	char text[60];

	if (arena->remote->idle_in == 0)
		return;
	text_format(text, sizeof text, "%s, or lose your seat in %d s",
	            key_will_do ? "Press a key" : "Fly again", arena->remote->idle_in);
	draw_bar(canvas, text, INK_ALARM);
}

static void add_menu(struct panel *panel, const struct arena_screen *arena, int width)
{
	PANEL_ADD(panel, INK_BOLD, "AUTOPILOT: %s takes the ship back",
	          key_for(arena, ACTION_PAUSE).text);
	PANEL_ADD(panel, INK_PLAIN, "The room plays on; you earn nothing");
	pause_menu_add(panel, (struct pause_menu){items, COUNT_OF(items)}, arena->item, width);
	pause_menu_add_privacy(panel, arena->settings->watchers);
}

static void add_question(struct panel *panel, const struct arena_screen *arena)
{
	const struct scene *scene = &arena->remote->feed.scene;

	PANEL_ADD(panel, INK_BOLD,
	          arena->question == NEXT_QUIT ? "Leave the room and quit?" : "Leave the room?");
	if (scene->wave.phase != PHASE_OVER)
		PANEL_ADD(panel, INK_PLAIN,
		          scene->rules == RULES_RIVALS ? "You give up this round"
		                                       : "Your points stay with the crew");
	pause_menu_add_answers(panel, arena->question, &arena->settings->bindings);
}

/* On the podium their seat is still shown as whoever's it was, so none is marked as theirs. */
static void draw_waiting(const struct remote *remote, struct canvas *canvas)
{
	const struct scene *scene = &remote->feed.scene;
	struct panel panel = {0};

	if (remote->state != REMOTE_SEATED) {
		canvas_centre(canvas, canvas->height / 2 - 1, "Finding you a seat...", INK_PLAIN);
		canvas_centre(canvas, canvas->height / 2 + 1, "Esc back", INK_GREY);
		return;
	}
	podium_fill(&panel, &(struct viewpoint){.scene = scene, .number = NOBODY}, canvas->width);
	PANEL_ADD(&panel, INK_GREEN, "You have a seat in it   Esc leave");
	panel_rest_cursor(&panel, 0);
	panel_draw(&panel, canvas);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct arena_screen *arena = (const struct arena_screen *)screen;
	struct panel panel = {0};

	if (!arena->seated) {
		draw_waiting(arena->remote, canvas);
		return;
	}
	if (arena->state == ARENA_MENU)
		add_menu(&panel, arena, canvas->width);
	else if (arena->state == ARENA_ASKING)
		add_question(&panel, arena);
	draw_game(arena, canvas, detail, panel.count > 0);
	if (arena->stalled)
		draw_bar(canvas, "AUTOPILOT: the link stalled", INK_REVERSE);
	else if (arena->state == ARENA_INTERRUPTED)
		draw_interruption(arena, canvas);
	if (panel.count > 0)
		panel_draw_high(&panel, canvas);
}

void arena_screen_open(struct arena_screen *arena, struct remote *remote,
                       const struct settings *settings, struct controls *controls)
{
	*arena = (struct arena_screen){.screen = {.key = key, .draw = draw},
	                               .remote = remote,
	                               .settings = settings,
	                               .controls = controls};
	*controls = (struct controls){.autofire = controls->autofire};
}

void arena_screen_take_settings(struct arena_screen *arena)
{
	arena->picture.calm = arena->settings->reduced_motion;
	arena->picture.coach.keys = screen_coach_keys(&arena->settings->bindings);
}

static void sit_down(struct arena_screen *arena, struct viewpoint from)
{
	const struct coach_keys keys = screen_coach_keys(&arena->settings->bindings);
	const struct remote *remote = arena->remote;
	char text[120];

	arena->seated = true;
	picture_start(&arena->picture, from, &keys, arena->settings->reduced_motion);
	if (remote->returned)
		text_copy_safe(text, sizeof text, "Welcome back: your ship was kept");
	else if (remote->request.name.text[0])
		text_format(text, sizeof text, "Friends can join this room by its name: %s",
		            remote->request.name.text);
	else
		return;
	coach_tell(&arena->picture.coach, text, INK_GREEN);
}

static void follow_scene(struct arena_screen *arena)
{
	const struct feed *feed = &arena->remote->feed;
	const struct viewpoint from = feed_viewpoint(feed);
	struct coach *coach = &arena->picture.coach;

	if (!arena->seated && feed->scene.wave.phase == PHASE_OVER)
		return;
	if (!arena->seated)
		sit_down(arena, from);
	picture_follow(&arena->picture, from, &arena->sent);
	arena->sent = (struct command){0};
	if (feed->scene.wave.phase == PHASE_OVER)
		count_up(&arena->podium_ticks, 1);
	else
		arena->podium_ticks = arena->table_place = 0;
	/* Left alone, a ship would use up a crew's spares long before it lost its seat. */
	if (feed->scene.wave.phase == PHASE_FLYING && !arena->away &&
	    idle_timer_tick(&arena->idle, from))
		arena_screen_interrupt(arena, PAUSE_UNATTENDED);
	if (feed->watchers > 0 && !arena->watchers_explained && coach->news_left == 0) {
		arena->watchers_explained = true;
		coach_tell(coach, "The room is being watched. The menu can refuse", INK_CYAN);
	}
}

bool arena_screen_receive(struct arena_screen *arena, usec now)
{
	bool any = false;

	for (; remote_receive(arena->remote, now); any = true)
		follow_scene(arena);
	/* For what no new key announces: auto-fire, and keys that are held or let go. */
	if (any && !arena->away)
		send_controls(arena, CALL_NONE, now);
	return any;
}

void arena_screen_cover(struct arena_screen *arena, bool covered)
{
	arena->covered = covered;
	tell_room_if_away(arena);
}

void arena_screen_note_link(struct arena_screen *arena, bool stalled)
{
	const bool recovered = arena->stalled && !stalled;

	arena->stalled = stalled;
	tell_room_if_away(arena);
	if (recovered && !arena->away)
		coach_tell(&arena->picture.coach, "The link stalled. You have the ship again",
		           INK_GREEN);
}

void arena_screen_interrupt(struct arena_screen *arena, enum pause_cause cause)
{
	/* What covers the screen, as a window that is too small does, gives the ship back itself.
	 */
	if (arena->state != ARENA_FLYING || arena->covered || !arena->seated)
		return;
	arena->cause = cause;
	enter(arena, ARENA_INTERRUPTED);
}
