#include "draw/hud/hud.h"

#include "draw/glyphs.h"
#include "draw/text/build.h"
#include "draw/text/panel.h"
#include "draw/text/words.h"

enum {
	BANNER_TIME = SECONDS(3),
	GO_TIME = SECONDS(1),
	LAST_SECONDS = 5,
	NUMERAL_ROWS = 5,
	BANNER_BELOW_SHIP = 4, /* rows: clear of the beacon and the radar */
};

static bool opens_a_sector(const struct scene *scene)
{
	return build_in_voyage(scene) && scene->wave.number % SECTOR_WAVES == 1;
}

static void draw_title(const struct view *view, struct point at)
{
	const struct scene *scene = view->from.scene;
	const struct scene_wave *wave = &scene->wave;
	const struct words sector = words_shout(sector_card(scene->voyage.sector)->name);
	char text[80];

	if (wave->kind == WAVE_FIGHT)
		text_format(text, sizeof text, " WAVE %d: %s ", wave->number,
		            words_boss(wave->fight.boss));
	else if (opens_a_sector(scene))
		text_format(text, sizeof text,
		            " === SECTOR %d: THE %s === ", wave->number / SECTOR_WAVES + 1,
		            sector.text);
	else if (build_in_voyage(scene))
		text_format(text, sizeof text, " WAVE %d: THE %s ", wave->number, sector.text);
	else
		text_format(text, sizeof text, " WAVE %d: %s ", wave->number,
		            words_shout(field_kind_recipe(wave->field)->title).text);
	/* It must not draw the eye from a lesson. */
	const enum ink ink = wave->lesson == LESSON_NONE ? INK_REVERSE : INK_GREY;

	view_label(view, at, text, wave->kind == WAVE_FIGHT ? INK_ALARM : ink);
}

void banners_draw_wave(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const struct scene_wave *wave = &scene->wave;
	const struct field_recipe *field = field_kind_recipe(wave->field);
	const struct rect area = view->area;
	struct point at = {area.left + area.width / 2,
	                   area.top + area.height / 2 + BANNER_BELOW_SHIP};
	char text[80] = "";

	if (wave->phase != PHASE_FLYING || wave->ticks >= BANNER_TIME ||
	    scene->rules == RULES_RIVALS)
		return;
	draw_title(view, at);
	at.y++;
	if (opens_a_sector(scene) && wave->number > 1) {
		text_format(text, sizeof text, " %s ", sector_card(scene->voyage.sector)->threat);
		view_label(view, at, text, INK_ORANGE);
		at.y++;
	}
	if (wave->kind == WAVE_FIGHT && build_in_voyage(scene)) {
		view_label(view, at,
		           build_shrike_moults(scene) ? " Only a banked chain breaks its armour "
		                                      : " Its armour is all that it has eaten ",
		           INK_MAGENTA);
	} else if (wave->kind == WAVE_FIGHT) {
		view_label(view, at, " It has come for you. It can be killed ", INK_MAGENTA);
	} else if (wave->newcomer == UNIT_SHRIKE) {
		view_label(view, at, " New: a second shrike ", INK_MAGENTA);
	} else if (wave->newcomer != UNIT_NONE && wave->number > 1) {
		const struct look *look = glyphs_unit(wave->newcomer);

		text_format(text, sizeof text, " New: the %s ",
		            look->group ? look->group : unit_kind_name((int32_t)wave->newcomer));
		view_label(view, at, text, look->ink);
	} else if (wave->new_field && field->novelty) {
		text_format(text, sizeof text, " New: %s ", field->novelty);
		view_label(view, at, text, INK_BLUE);
	}
}

/* Left of the ships, which start in a ring round the middle. */
static void draw_numeral(const struct view *view, int numeral)
{
	static const char *const rows[NUMERAL_ROWS] = {" # ######", "##   #  #", " # ######",
	                                               " # #    #", "#########"};
	const int across = 3;
	const int left = view->area.left + view->area.width / 8 - across;
	const int top = view->area.top + (view->area.height - NUMERAL_ROWS) / 2;

	for (int y = 0; y < NUMERAL_ROWS; y++) {
		for (int x = 0; x < 2 * across; x++) {
			const bool lit = rows[y][(numeral - 1) * across + x / 2] == '#';

			canvas_put(view->canvas, left + x, top + y, ' ',
			           lit ? INK_REVERSE : INK_PLAIN);
		}
	}
}

void banners_draw_round(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const int start = words_seconds(scene->round.starts_in);
	const int left = words_seconds(scene->round.ticks_left);
	const struct point top = {view->area.left + view->area.width / 2, view->area.top + 1};
	char text[48] = "";

	if (scene->wave.phase != PHASE_FLYING)
		return;
	if (start > 0) {
		draw_numeral(view, int_min(start, 3));
		text_format(text, sizeof text, " ROUND %d STARTS IN %d ", scene->round.number,
		            start);
	} else if (scene->rules == RULES_CREW && left > 0) {
		text_format(text, sizeof text, " LAST STAND: %d ", left);
	} else if (scene->rules == RULES_RIVALS && scene->wave.ticks < GO_TIME) {
		text_copy_safe(text, sizeof text, "  GO!  ");
	} else if (left > 0 && left <= LAST_SECONDS) {
		text_format(text, sizeof text, " THE ROUND ENDS IN %d ", left);
	}
	view_label(view, top, text, start > 0 ? INK_REVERSE : INK_ALARM);
}

static void add_rescues(struct panel *panel, const struct scene *scene)
{
	const struct scene_wave *wave = &scene->wave;
	char text[32];

	PANEL_ADD(panel, INK_BOLD, "WAVE %d %s", wave->number,
	          wave->rescued > 0 ? "CLEARED" : "LOST");
	text_format(text, sizeof text, "%d of %d", wave->rescued, wave->drifters);
	panel_figure(panel, INK_GREEN, "Brought home", text);
	if (wave->penalty)
		panel_figure(panel, INK_RED, "No rescue",
		             scene->rules == RULES_CREW ? "costs a spare" : "costs a ship");
	else if (wave->eaten > 0)
		panel_figure(panel, INK_MAGENTA, "Eaten", words_number(wave->eaten).text);
	else
		panel_figure(panel, INK_GOLD, "Bonus: none lost", words_number(wave->bonus).text);
}

void banners_draw_tally(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_wave *wave = &from->scene->wave;

	if (wave->phase != PHASE_TALLY)
		return;

	struct panel panel = {0};
	if (wave->kind == WAVE_RESCUE)
		add_rescues(&panel, from->scene);
	else if (wave->fight.health_percent == 0)
		PANEL_ADD(&panel, INK_GOLD, "%s %s", words_boss(wave->fight.boss),
		          build_shrike_moults(from->scene) ? "SHEDS ITS SKIN" : "IS DEAD");
	else
		PANEL_ADD(&panel, INK_MAGENTA, "%s GOT AWAY", words_boss(wave->fight.boss));
	panel_figure(&panel, INK_PLAIN, "Score", words_number(scene_score(from->scene)).text);
	panel_draw_high(&panel, canvas);
}
