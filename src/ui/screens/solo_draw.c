#include "ui/screens/solo_draw.h"

#include "draw/text/build.h"
#include "draw/text/words.h"

/* What it would be entered as. */
static enum mode mode_of(const struct solo_screen *solo)
{
	return solo->game.late ? MODE_PRACTICE : solo->game.feed->scene.mode;
}

static struct signs signs_of(const struct solo_screen *solo)
{
	const bool watchable = solo->session->settings.watchers && solo->state != SOLO_OVER;

	return (struct signs){.has_ghost = solo->game.ghost.present,
	                      .lead = solo->game.ghost.lead,
	                      .watchers = watchable ? solo->game.feed->watchers : 0};
}

static void draw_game(const struct solo_screen *solo, struct canvas *canvas, enum detail detail)
{
	static const char *const modes[MODE_COUNT] = {[MODE_RANKED] = "",
	                                              [MODE_DAILY] = "DAILY  ",
	                                              [MODE_PRACTICE] = "PRACTICE  ",
	                                              [MODE_DEMO] = "DEMO  "};
	const struct scene *scene = &solo->game.feed->scene;
	const bool steered = solo->game.feed->steered;
	char hints[80];

	text_copy_safe(hints, sizeof hints, modes[mode_of(solo)]);
	if (solo->best > 0) {
		const int32_t score = feed_viewpoint(solo->game.feed).player->score;

		words_add(hints, sizeof hints, "HI ");
		words_add(hints, sizeof hints, words_number(int_max(solo->best, score)).text);
		words_add(hints, sizeof hints, "  ");
	}
	controls_add_hints(hints, sizeof hints, steered ? &solo->session->controls : NULL,
	                   &solo->session->settings.bindings, !solo->picture.coach.has_fired);
	picture_draw(&solo->picture, feed_viewpoint(solo->game.feed), canvas,
	             (struct picture_extras){
			     .detail = detail,
			     .steering = scene->wave.phase == PHASE_FLYING
	                                         ? solo->session->controls.next.steer
	                                         : DIRECTION_NONE,
			     .status = hints,
			     .covered = solo->covered && solo->state != SOLO_OVER,
			     .banner = solo->state == SOLO_FLYING,
			     .ghost = solo->game.ghost.flying ? &solo->game.ghost.body : NULL,
			     .signs = signs_of(solo),
		     });
}

static void add_deadline(struct panel *panel, const struct solo_screen *solo)
{
	if (solo->game.deadline.text[0])
		PANEL_ADD(panel, solo->game.deadline.ink, "%s", solo->game.deadline.text);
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

	PANEL_ADD(panel, INK_BOLD, "PAUSED: %s resumes",
	          bindings_first(&solo->session->settings.bindings, ACTION_PAUSE).text);
	if (causes[solo->pause_cause])
		PANEL_ADD(panel, INK_PLAIN, "%s", causes[solo->pause_cause]);
	else if (solo->covered)
		PANEL_ADD(panel, INK_GREY, "A ranked game hides its field");
	add_deadline(panel, solo);
	pause_menu_add(panel, &solo->menu, width);
	if (solo_screen_offers_privacy(solo))
		pause_menu_add_privacy(panel, solo->session->settings.watchers);
}

static void add_question(struct panel *panel, const struct solo_screen *solo)
{
	/* Said only once the save has been tried. */
	static const char *const saves[] = {[SAVE_DUE] = "",
	                                    [SAVE_DONE] = "Your game is saved",
	                                    [SAVE_FAILED] = "This game is not saved"};
	const bool ranked = mode_of(solo) != MODE_PRACTICE;

	if (solo->menu.question == CHOICE_RESTART) {
		PANEL_ADD(panel, INK_BOLD, "End this game and restart?");
		PANEL_ADD(panel, INK_PLAIN,
		          ranked ? "Its score will be entered" : "It is only practice");
	} else {
		PANEL_ADD(panel, INK_BOLD, "PAUSED. %s?",
		          solo->menu.question == CHOICE_QUIT ? "Quit" : "Leave");
		if (solo->game.feed->keep)
			PANEL_ADD(panel, solo->save == SAVE_DONE ? INK_PLAIN : INK_ORANGE, "%s",
			          saves[solo->save]);
		if (solo->ends_on_leaving)
			PANEL_ADD(panel, INK_PLAIN, "Its score will be entered");
		else
			add_deadline(panel, solo);
	}
	pause_menu_add_answers(panel, &solo->menu, &solo->session->settings.bindings);
}

void solo_draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct solo_screen *solo = self;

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
		          SOLO_COUNT_FROM - solo->state_ticks * SOLO_COUNT_FROM / LOOK_TIME);
	/* On a slow link the list would hold the pause up, so it waits for a move in the menu. */
	if (solo->state == SOLO_PAUSED && (detail == DETAIL_FULL || solo->menu.chosen > 0)) {
		const struct viewpoint from = feed_viewpoint(solo->game.feed);

		build_draw(canvas, &from);
	}
	panel_draw_high(&panel, canvas);
}
