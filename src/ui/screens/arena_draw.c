#include "ui/screens/arena_draw.h"

#include "draw/hud/podium.h"
#include "draw/text/build.h"
#include "ui/widgets/warm_up_bars.h"

static struct key_label key_for(const struct arena_screen *arena, enum action action)
{
	return bindings_first(&arena->session->settings.bindings, action);
}

static bool shows_bar(const struct arena_screen *arena)
{
	return arena->stalled || arena->state == ARENA_INTERRUPTED || arena->remote->idle_in > 0;
}

static struct message notice_of(const struct arena_screen *arena, int width)
{
	return arena->notice_left > 0
	               ? arena->notice
	               : room_menu_vote_news(arena->remote, key_for(arena, ACTION_PAUSE).text,
	                                     width);
}

static void draw_picture(const struct arena_screen *arena, struct canvas *canvas,
                         struct picture_extras extras)
{
	const struct feed *feed = &arena->remote->feed;
	const bool flying = feed->scene.wave.phase == PHASE_FLYING;
	char hints[80] = "";
	char podium_keys[60] = "";

	if (arena->table_place > 0)
		text_format(podium_keys, sizeof podium_keys, "Place %d in the crew table   ",
		            arena->table_place);
	text_append(podium_keys, sizeof podium_keys, "%s menu", key_for(arena, ACTION_PAUSE).text);
	controls_add_hints(hints, sizeof hints, &arena->session->controls,
	                   &arena->session->settings.bindings, !arena->picture.coach.has_fired);
	extras.steering = flying ? arena->sent.steer : DIRECTION_NONE;
	extras.status = hints;
	extras.roster = &arena->remote->roster;
	extras.podium_note = &arena->rating;
	extras.podium_keys = podium_keys;
	extras.signs.watchers = arena->session->settings.watchers ? feed->watchers : 0;
	picture_draw(&arena->picture, feed_viewpoint(feed), canvas, extras);
}

static void draw_warm_up(const struct arena_screen *arena, struct canvas *canvas,
                         struct picture_extras extras)
{
	const struct key_label menu_key = key_for(arena, ACTION_PAUSE);
	const struct warm_up_bars bars = {.roster = &arena->remote->roster,
	                                  .from = feed_viewpoint(&arena->remote->feed),
	                                  .invitation = &arena->invitation,
	                                  .ready_key = arena->picture.coach.keys.confirm.text,
	                                  .menu_key = menu_key.text,
	                                  .under_panel = !extras.banner};
	const int spared = extras.footer;

	extras.header = warm_up_bars_above(&bars, canvas->width);
	extras.footer += warm_up_bars_below(&bars, canvas->width);
	draw_picture(arena, canvas, extras);
	warm_up_bars_draw(&bars, canvas, spared);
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

void arena_draw_warning(const void *self, struct canvas *canvas)
{
	const struct arena_screen *arena = self;
	const bool key_will_do = !arena->covered && (arena->state == ARENA_FLYING ||
	                                             arena->state == ARENA_INTERRUPTED);
	char text[60];

	if (arena->remote->idle_in == 0)
		return;
	text_format(text, sizeof text, "%s, or lose your seat in %d s",
	            key_will_do ? "Press a key" : "Fly again", arena->remote->idle_in);
	draw_bar(canvas, text, INK_GOLD_PLATE);
}

static void add_menu(struct panel *panel, const struct arena_screen *arena, int width)
{
	PANEL_ADD(panel, INK_BOLD, "AUTOPILOT: %s takes the ship back",
	          key_for(arena, ACTION_PAUSE).text);
	if (!remote_is_warming_up(arena->remote))
		PANEL_ADD(panel, INK_PLAIN, "The room plays on; you earn nothing");
	pause_menu_add(panel, &arena->menu, width);
	PANEL_ADD(panel, INK_GOLD, "%c: %s", ROOM_MENU_KEY, room_menu_purpose(arena->remote));
	pause_menu_add_privacy(panel, arena->session->settings.watchers);
}

static void add_question(struct panel *panel, const struct arena_screen *arena)
{
	const struct scene *scene = &arena->remote->feed.scene;

	PANEL_ADD(panel, INK_BOLD,
	          arena->menu.question == CHOICE_QUIT ? "Leave the room and quit?"
	                                              : "Leave the room?");
	if (scene->wave.phase != PHASE_OVER && !remote_is_warming_up(arena->remote))
		PANEL_ADD(panel, INK_PLAIN,
		          scene->rules == RULES_RIVALS ? "You give up this round"
		                                       : "Your points stay with the crew");
	pause_menu_add_answers(panel, &arena->menu, &arena->session->settings.bindings);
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
	podium_fill(&panel, &(struct viewpoint){.scene = scene, .number = NOBODY}, canvas->width,
	            roster_is_named(&remote->roster));
	PANEL_ADD(&panel, INK_GREEN, "You have a seat in it   Esc leave");
	panel_rest_cursor(&panel, 0);
	panel_draw(&panel, canvas);
}

void arena_draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct arena_screen *arena = self;
	struct panel panel = {0};

	if (!arena->seated) {
		draw_waiting(arena->remote, canvas);
		return;
	}
	if (arena->state == ARENA_MENU)
		add_menu(&panel, arena, canvas->width);
	else if (arena->state == ARENA_ASKING)
		add_question(&panel, arena);

	const struct message notice = notice_of(arena, canvas->width);
	const struct picture_extras extras = {.detail = detail,
	                                      .banner = panel.count == 0 &&
	                                                arena->state != ARENA_ROOM_MENU,
	                                      .footer = shows_bar(arena) || notice.text[0]};

	(remote_is_warming_up(arena->remote) ? draw_warm_up : draw_picture)(arena, canvas, extras);
	if (arena->stalled)
		draw_bar(canvas, "AUTOPILOT: the link stalled", INK_REVERSE);
	else if (arena->state == ARENA_INTERRUPTED)
		draw_interruption(arena, canvas);
	else if (notice.text[0])
		draw_bar(canvas, notice.text, notice.ink);
	if (arena->state == ARENA_ROOM_MENU)
		room_menu_draw(&arena->room_menu, arena->remote, canvas);
	if (arena->state == ARENA_MENU) {
		const struct viewpoint from = feed_viewpoint(&arena->remote->feed);

		build_draw(canvas, &from);
	}
	/* In a warm-up the roster has the top of the screen, and matters more than the ship. */
	if (panel.count > 0)
		(remote_is_warming_up(arena->remote) ? panel_draw : panel_draw_high)(&panel,
		                                                                     canvas);
}
