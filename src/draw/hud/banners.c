#include "draw/hud/hud.h"

#include "draw/glyphs.h"
#include "draw/text/build.h"
#include "draw/text/message.h"
#include "draw/text/page.h"
#include "draw/text/words.h"

enum {
	BANNER_TIME = SECONDS(3),
	GO_TIME = SECONDS(1),
	LAST_SECONDS = 5,
	TALLY_ROWS = 2,
	MOST_MARKS = 18,
	BANNER_BELOW_SHIP = 4, /* rows: clear of the beacon and the radar */
};

void banners_draw_text(const struct view *view, struct point at, const char *text, enum ink ink)
{
	const struct rect area = view->area;
	const int width = text_width(text);
	int x = int_clamp(at.x - width / 2, area.left, int_max(area.left + area.width - width, 0));

	while (*text) {
		char character[TEXT_LONGEST_CHARACTER + 1];

		text_encode(text_next(&text), character);
		if (view_is_clear(view, (struct point){x, at.y})) {
			canvas_text(view->canvas, x, at.y, character, ink);
			canvas_paint(view->canvas, x, at.y, PAGE_SLAB);
		}
		x += text_width(character);
	}
}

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
		text_format(text, sizeof text, "    SECTOR %d: THE %s    ",
		            wave->number / SECTOR_WAVES + 1, sector.text);
	else if (build_in_voyage(scene))
		text_format(text, sizeof text, " WAVE %d: THE %s ", wave->number, sector.text);
	else
		text_format(text, sizeof text, " WAVE %d: %s ", wave->number,
		            words_shout(field_kind_recipe(wave->field)->title).text);
	/* It must not draw the eye from a lesson. */
	const enum ink ink = wave->lesson == LESSON_NONE ? INK_CYAN_PLATE : INK_GREY;

	banners_draw_text(view, at, text, wave->kind == WAVE_FIGHT ? INK_MAGENTA_PLATE : ink);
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
	    scene->rules == RULES_RIVALS || scene->rules == RULES_WARM_UP)
		return;
	draw_title(view, at);
	at.y++;
	if (opens_a_sector(scene) && wave->number > 1) {
		text_format(text, sizeof text, " %s ", sector_card(scene->voyage.sector)->threat);
		banners_draw_text(view, at, text, INK_ORANGE);
		at.y++;
	}
	if (wave->kind == WAVE_FIGHT && build_in_voyage(scene)) {
		banners_draw_text(view, at,
		                  build_shrike_moults(scene)
		                          ? " Only a banked chain breaks its armour "
		                          : " Its armour is all that it has eaten ",
		                  INK_MAGENTA);
	} else if (wave->kind == WAVE_FIGHT) {
		banners_draw_text(view, at, " It has come for you. It can be killed ", INK_MAGENTA);
	} else if (wave->newcomer == UNIT_SHRIKE) {
		banners_draw_text(view, at, " New: a second shrike ", INK_MAGENTA);
	} else if (wave->newcomer != UNIT_NONE && wave->number > 1) {
		const struct look *look = glyphs_unit(wave->newcomer);

		text_format(text, sizeof text, " New: the %s ",
		            look->group ? look->group : unit_kind_name((int32_t)wave->newcomer));
		banners_draw_text(view, at, text, INK_ORANGE);
	} else if (wave->new_field && field->novelty) {
		text_format(text, sizeof text, " New: %s ", field->novelty);
		banners_draw_text(view, at, text, INK_BLUE);
	}
}

/* Left of the ships, which start in a ring round the middle. */
static void draw_numeral(const struct view *view, int numeral)
{
	const char text[] = {(char)('0' + numeral), '\0'};
	const struct big_text big = {.text = text, .tint = BIG_GOLD};

	big_text_draw(view->canvas,
	              view->area.left + view->area.width / 8 - big_text_width(big) / 2,
	              view->area.top + (view->area.height - BIG_TEXT_ROWS) / 2, big);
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
	banners_draw_text(view, top, text, start > 0 ? INK_REVERSE : INK_GOLD_PLATE);
}

/* An o for each drifter that came home and an x for each that was eaten, and what that is worth. */
static void draw_rescues(struct canvas *canvas, int y, const struct scene *scene)
{
	const struct scene_wave *wave = &scene->wave;
	const int all = wave->rescued + wave->eaten;
	const int marks = all <= MOST_MARKS && canvas->width >= HUD_NARROW ? all : 0;
	struct message outcome;
	char home[48];

	text_format(home, sizeof home, " %d of %d home  ", wave->rescued, wave->drifters);
	if (wave->penalty)
		MESSAGE(outcome, INK_ORANGE, "That costs a %s",
		        scene->rules == RULES_CREW ? "spare" : "ship");
	else if (wave->eaten > 0)
		MESSAGE(outcome, INK_MAGENTA, "%d eaten", wave->eaten);
	else
		MESSAGE(outcome, INK_GOLD, "None lost: +%s", words_number(wave->bonus).text);

	int x = (canvas->width - 2 * marks - text_width(home) - text_width(outcome.text)) / 2;
	for (int mark = 0; mark < marks; mark++)
		x = mark < wave->rescued ? canvas_text(canvas, x, y, "o ", INK_DRIFTER)
		                         : canvas_text(canvas, x, y, "x ", INK_MAGENTA);
	canvas_text(canvas, canvas_text(canvas, x, y, home, INK_BOLD), y, outcome.text,
	            outcome.ink);
}

static struct message verdict_of(const struct scene *scene)
{
	const struct scene_wave *wave = &scene->wave;
	struct message verdict;

	if (wave->kind == WAVE_RESCUE)
		MESSAGE(verdict, wave->rescued > 0 ? INK_GREEN_PLATE : INK_MAGENTA_PLATE,
		        "   WAVE %d %s   ", wave->number, wave->rescued > 0 ? "CLEARED" : "LOST");
	else if (wave->fight.health_percent == 0)
		MESSAGE(verdict, INK_GOLD_PLATE, "   %s %s   ", words_boss(wave->fight.boss),
		        build_shrike_moults(scene) ? "SHEDS ITS SKIN" : "IS DEAD");
	else
		MESSAGE(verdict, INK_MAGENTA_PLATE, "   %s GOT AWAY   ",
		        words_boss(wave->fight.boss));
	return verdict;
}

void banners_draw_tally(struct canvas *canvas, struct rect area, const struct viewpoint *from)
{
	const struct scene *scene = from->scene;
	const int rows = scene->wave.kind == WAVE_RESCUE ? TALLY_ROWS : 1;
	const int top = area.top + area.height - rows;

	if (scene->wave.phase != PHASE_TALLY)
		return;

	const struct message verdict = verdict_of(scene);
	canvas_erase(canvas, (struct rect){0, top, canvas->width, rows}, PAGE_BAND);
	canvas_centre(canvas, top, verdict.text, verdict.ink);
	if (scene->wave.kind == WAVE_RESCUE)
		draw_rescues(canvas, top + 1, scene);
}
