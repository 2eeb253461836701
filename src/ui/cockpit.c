#include "ui/cockpit.h"

#include "draw/podium.h"
#include "ui/pause_menu.h"

static const struct pause_item items[] = {{"Resume", NEXT_STAY},
                                          {"Help", NEXT_HELP},
                                          {"Settings", NEXT_SETTINGS},
                                          {"Leave", NEXT_TITLE},
                                          {"Quit", NEXT_QUIT}};

static void tell_room_if_away(struct cockpit *cockpit)
{
	const bool elsewhere = cockpit->covered || cockpit->state != COCKPIT_FLYING;
	const bool away = elsewhere || cockpit->stalled;

	remote_set_stalled(cockpit->remote, cockpit->stalled);
	remote_set_away(cockpit->remote, elsewhere);
	if (away == cockpit->away)
		return;
	cockpit->away = away;
	controls_release_all(cockpit->controls);
	if (!away)
		coach_tell(&cockpit->picture.coach, "You have the ship again", INK_GREEN);
}

static enum next enter(struct cockpit *cockpit, enum cockpit_state state)
{
	cockpit->state = state;
	cockpit->item = 0;
	tell_room_if_away(cockpit);
	return NEXT_STAY;
}

static void send_controls(struct cockpit *cockpit, enum call call, usec now)
{
	struct command command = controls_take(cockpit->controls, now);
	struct command *sent = &cockpit->sent;

	command.call = call;
	remote_send(cockpit->remote, &command);
	sent->steer = command.steer ? command.steer : sent->steer;
	sent->call = command.call ? command.call : sent->call;
	sent->brake |= command.brake;
	sent->fire |= command.fire;
	sent->turn_gun |= command.turn_gun;
}

static enum next ask(struct cockpit *cockpit, enum next question)
{
	cockpit->question = question;
	return enter(cockpit, COCKPIT_ASKING);
}

static enum next flying_key(struct cockpit *cockpit, struct press press)
{
	const bool held = press.key.motion == KEY_REPEATED;

	if (press.action == ACTION_PAUSE)
		return enter(cockpit, COCKPIT_MENU);
	if (press.action == ACTION_QUIT)
		return ask(cockpit, NEXT_QUIT);
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	enter(cockpit, COCKPIT_FLYING);
	if (press.action == ACTION_NONE)
		return NEXT_STAY;
	controls_key(cockpit->controls, press.key, press.action, press.now);
	send_controls(cockpit, held ? CALL_NONE : bindings_call(press.action), press.now);
	return NEXT_STAY;
}

static enum next menu_key(struct cockpit *cockpit, struct press press)
{
	const struct point step = screen_menu_step(press);
	const enum next chosen = items[cockpit->item].next;

	if (press.action == ACTION_PAUSE)
		return enter(cockpit, COCKPIT_FLYING);
	if (press.action == ACTION_QUIT)
		return ask(cockpit, NEXT_QUIT);
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	if (pause_menu_switches_privacy(press))
		return NEXT_SWITCH_WATCHERS;
	if (press.key.code != K_ENTER) {
		cockpit->item = int_wrap(cockpit->item + step.x + step.y, COUNT_OF(items));
		return NEXT_STAY;
	}
	if (chosen == NEXT_TITLE || chosen == NEXT_QUIT)
		return ask(cockpit, chosen);
	return chosen == NEXT_STAY ? enter(cockpit, COCKPIT_FLYING) : chosen;
}

static enum next asking_key(struct cockpit *cockpit, struct press press)
{
	if (pause_menu_agrees(press, cockpit->question))
		return cockpit->question;
	if (press.action == ACTION_QUIT)
		return ask(cockpit, NEXT_QUIT);
	if (pause_menu_declines(press) || press.action == ACTION_PAUSE)
		enter(cockpit, COCKPIT_FLYING);
	return NEXT_STAY;
}

static enum next key(struct screen *screen, struct press press)
{
	struct cockpit *cockpit = (struct cockpit *)screen;

	cockpit->keyless = (struct keyless){0};
	if (!cockpit->seated)
		return press.key.code == K_ESCAPE || press.action == ACTION_QUIT ? NEXT_TITLE
		                                                                 : NEXT_STAY;
	if (cockpit->state == COCKPIT_MENU)
		return menu_key(cockpit, press);
	return cockpit->state == COCKPIT_ASKING ? asking_key(cockpit, press)
	                                        : flying_key(cockpit, press);
}

static struct key_label key_for(const struct cockpit *cockpit, enum action action)
{
	return bindings_first(&cockpit->settings->bindings, action);
}

static bool shows_bar(const struct cockpit *cockpit)
{
	return cockpit->stalled || cockpit->state == COCKPIT_INTERRUPTED ||
	       cockpit->remote->idle_in > 0;
}

static void draw_game(const struct cockpit *cockpit, struct canvas *canvas, enum detail detail,
                      bool under_panel)
{
	const struct feed *feed = &cockpit->remote->feed;
	const bool flying = feed->scene.wave.phase == PHASE_FLYING;
	char status[80] = "";
	char podium_keys[60] = "";

	if (cockpit->table_place > 0)
		text_format(podium_keys, sizeof podium_keys, "Place %d in the crew table   ",
		            cockpit->table_place);
	text_append(podium_keys, sizeof podium_keys, "%s menu",
	            key_for(cockpit, ACTION_PAUSE).text);
	controls_add_hints(status, sizeof status, cockpit->controls, &cockpit->settings->bindings,
	                   !cockpit->picture.coach.has_fired);
	picture_draw(&cockpit->picture, feed_viewpoint(feed), canvas,
	             (struct picture_extras){
			     .detail = detail,
			     .steering = flying ? cockpit->sent.steer : DIRECTION_NONE,
			     .status = status,
			     .footer = shows_bar(cockpit),
			     .podium_keys = podium_keys,
			     .banner = !under_panel,
			     .signs.watchers = cockpit->settings->watchers ? feed->watchers : 0,
		     });
}

/* No panel, so that a window without the focus still shows the whole field. */
static void draw_bar(struct canvas *canvas, const char *text, enum ink ink)
{
	for (int x = 0; x < canvas->width; x++)
		canvas_put(canvas, x, canvas->height - 1, ' ', ink);
	canvas_centre(canvas, canvas->height - 1, text, ink);
}

static void draw_interruption(const struct cockpit *cockpit, struct canvas *canvas)
{
	static const char *const causes[PAUSE_CAUSE_COUNT] = {
		[PAUSE_FOCUS] = "the window lost focus",
		[PAUSE_DETACHED] = "the terminal was detached",
		[PAUSE_UNATTENDED] = "no key has come for a while",
		[PAUSE_SUSPENDED] = "the game was stopped",
	};
	const char *cause = causes[cockpit->cause];
	char text[100] = "";

	if (cause)
		text_format(text, sizeof text, "AUTOPILOT: %s. Any key takes the ship back", cause);
	if (!cause || text_width(text) > canvas->width)
		text_copy_safe(text, sizeof text, "AUTOPILOT: any key takes the ship back");
	draw_bar(canvas, text, INK_REVERSE);
}

void cockpit_draw_warning(const struct cockpit *cockpit, struct canvas *canvas)
{
	const bool key_will_do = !cockpit->covered && (cockpit->state == COCKPIT_FLYING ||
	                                               cockpit->state == COCKPIT_INTERRUPTED);
	char text[60];

	if (cockpit->remote->idle_in == 0)
		return;
	text_format(text, sizeof text, "%s, or lose your seat in %d s",
	            key_will_do ? "Press a key" : "Fly again", cockpit->remote->idle_in);
	draw_bar(canvas, text, INK_ALARM);
}

static void add_menu(struct panel *panel, const struct cockpit *cockpit, int width)
{
	PANEL_ADD(panel, INK_BOLD, "AUTOPILOT: %s takes the ship back",
	          key_for(cockpit, ACTION_PAUSE).text);
	PANEL_ADD(panel, INK_PLAIN, "The room plays on; you earn nothing");
	pause_menu_add(panel, (struct pause_menu){items, COUNT_OF(items)}, cockpit->item, width);
	pause_menu_add_privacy(panel, cockpit->settings->watchers);
}

static void add_question(struct panel *panel, const struct cockpit *cockpit)
{
	const struct scene *scene = &cockpit->remote->feed.scene;

	PANEL_ADD(panel, INK_BOLD,
	          cockpit->question == NEXT_QUIT ? "Leave the room and quit?" : "Leave the room?");
	if (scene->wave.phase != PHASE_OVER)
		PANEL_ADD(panel, INK_PLAIN,
		          scene->mode == MODE_RIVALS ? "You give up this round"
		                                     : "Your points stay with the crew");
	pause_menu_add_answers(panel, cockpit->question, &cockpit->settings->bindings);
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
	const struct cockpit *cockpit = (const struct cockpit *)screen;
	struct panel panel = {0};

	if (!cockpit->seated) {
		draw_waiting(cockpit->remote, canvas);
		return;
	}
	if (cockpit->state == COCKPIT_MENU)
		add_menu(&panel, cockpit, canvas->width);
	else if (cockpit->state == COCKPIT_ASKING)
		add_question(&panel, cockpit);
	draw_game(cockpit, canvas, detail, panel.count > 0);
	if (cockpit->stalled)
		draw_bar(canvas, "AUTOPILOT: the link stalled", INK_REVERSE);
	else if (cockpit->state == COCKPIT_INTERRUPTED)
		draw_interruption(cockpit, canvas);
	if (panel.count > 0)
		panel_draw_high(&panel, canvas);
}

void cockpit_open(struct cockpit *cockpit, struct remote *remote, const struct settings *settings,
                  struct controls *controls)
{
	*cockpit = (struct cockpit){.screen = {.key = key, .draw = draw},
	                            .remote = remote,
	                            .settings = settings,
	                            .controls = controls};
	*controls = (struct controls){.autofire = controls->autofire};
}

void cockpit_take_settings(struct cockpit *cockpit)
{
	cockpit->picture.calm = cockpit->settings->reduced_motion;
	cockpit->picture.coach.keys = screen_coach_keys(&cockpit->settings->bindings);
}

static void sit_down(struct cockpit *cockpit, struct viewpoint from)
{
	const struct coach_keys keys = screen_coach_keys(&cockpit->settings->bindings);
	const struct remote *remote = cockpit->remote;
	char text[120];

	cockpit->seated = true;
	picture_start(&cockpit->picture, from, &keys, cockpit->settings->reduced_motion);
	if (remote->returned)
		text_copy_safe(text, sizeof text, "Welcome back: your ship was kept");
	else if (remote->request.name.text[0])
		text_format(text, sizeof text, "Friends can join this room by its name: %s",
		            remote->request.name.text);
	else
		return;
	coach_tell(&cockpit->picture.coach, text, INK_GREEN);
}

static void follow_scene(struct cockpit *cockpit)
{
	const struct feed *feed = &cockpit->remote->feed;
	const struct viewpoint from = feed_viewpoint(feed);
	struct coach *coach = &cockpit->picture.coach;

	if (!cockpit->seated && feed->scene.wave.phase == PHASE_OVER)
		return;
	if (!cockpit->seated)
		sit_down(cockpit, from);
	picture_follow(&cockpit->picture, from, &cockpit->sent);
	cockpit->sent = (struct command){0};
	if (feed->scene.wave.phase == PHASE_OVER)
		count_up(&cockpit->podium_ticks, 1);
	else
		cockpit->podium_ticks = cockpit->table_place = 0;
	/* Left alone, a ship would use up a crew's spares long before it lost its seat. */
	if (feed->scene.wave.phase == PHASE_FLYING && !cockpit->away &&
	    keyless_tick(&cockpit->keyless, from))
		cockpit_interrupt(cockpit, PAUSE_UNATTENDED);
	if (feed->watchers > 0 && !cockpit->watchers_explained && coach->news_left == 0) {
		cockpit->watchers_explained = true;
		coach_tell(coach, "The room is being watched. The menu can refuse", INK_CYAN);
	}
}

bool cockpit_receive(struct cockpit *cockpit, usec now)
{
	bool any = false;

	for (; remote_receive(cockpit->remote, now); any = true)
		follow_scene(cockpit);
	/* For what no new key announces: auto-fire, and keys that are held or let go. */
	if (any && !cockpit->away)
		send_controls(cockpit, CALL_NONE, now);
	return any;
}

void cockpit_cover(struct cockpit *cockpit, bool covered)
{
	cockpit->covered = covered;
	tell_room_if_away(cockpit);
}

void cockpit_note_link(struct cockpit *cockpit, bool stalled)
{
	const bool recovered = cockpit->stalled && !stalled;

	cockpit->stalled = stalled;
	tell_room_if_away(cockpit);
	if (recovered && !cockpit->away)
		coach_tell(&cockpit->picture.coach, "The link stalled. You have the ship again",
		           INK_GREEN);
}

void cockpit_interrupt(struct cockpit *cockpit, enum pause_cause cause)
{
	/* What covers the screen, as a window that is too small does, gives the ship back itself.
	 */
	if (cockpit->state != COCKPIT_FLYING || cockpit->covered || !cockpit->seated)
		return;
	cockpit->cause = cause;
	enter(cockpit, COCKPIT_INTERRUPTED);
}
