#include "base/text.h"
#include "draw/hud/hud.h"
#include "draw/text/page.h"
#include "draw/text/words.h"

enum {
	MOST_HEALTH_CELLS = 60,
	MOST_ARMOUR_CELLS = 12,
	ROOMY = 72, /* columns */
};

int gauges_draw_one(struct canvas *canvas, struct point at, struct gauge gauge)
{
	const int filled = (gauge.cells * gauge.percent + 99) / 100;
	const char *label = gauge.label;

	for (int cell = 0; cell < gauge.cells; cell++) {
		const bool full = cell < filled;
		const char padding = full || canvas->painted ? ' ' : '.';

		canvas_put(canvas, at.x + cell, at.y, (unsigned char)(*label ? *label++ : padding),
		           full ? gauge.plate : gauge.ink);
	}
	canvas_paint_rect(canvas, (struct rect){at.x, at.y, gauge.cells, 1}, PAGE_RAISED);
	return at.x + gauge.cells;
}

/* In a room, the other shrike's may be for another's chain. */
static int32_t frenzy_of(const struct viewpoint *from)
{
	const struct scene *scene = from->scene;
	const struct scene_unit *nearest =
		scene_in_arena(scene) ? scene_nearest(from, UNIT_SHRIKE) : NULL;
	int32_t frenzy = 0;

	if (nearest && nearest->frenzy > 0)
		return nearest->frenzy;
	for (int32_t i = 0; i < scene->unit_count; i++)
		frenzy = int_max(frenzy, scene->units[i].frenzy);
	return frenzy;
}

int gauges_draw_frenzy(struct canvas *canvas, struct point at, int cells,
                       const struct viewpoint *from)
{
	if (!from->player->chain_hunted || from->scene->wave.phase != PHASE_FLYING)
		return at.x;

	const int32_t frenzy = frenzy_of(from);
	return 1 + gauges_draw_one(canvas, at,
	                           (struct gauge){frenzy >= 100 ? "FRENZY!" : "FRENZY", cells,
	                                          frenzy, INK_MAGENTA, INK_MAGENTA_PLATE});
}

static void draw_armour(struct canvas *canvas, struct point at, const struct scene_fight *fight)
{
	const int32_t full = int_max(fight->full_armour, fight->armour);
	const int cells = int_min(full, MOST_ARMOUR_CELLS);

	if (canvas->width >= ROOMY)
		at.x = canvas_text(canvas, at.x, at.y, "ARMOUR ", INK_GREY);
	for (int cell = 0; cell < cells; cell++) {
		const bool whole = (int64_t)cell * full < (int64_t)fight->armour * cells;

		canvas_put(canvas, at.x++, at.y, whole ? ']' : '.',
		           whole ? INK_CYAN_PLATE : INK_GREY);
	}
	canvas_text(canvas, at.x + 1, at.y, words_number(fight->armour).text, INK_BOLD);
}

void gauges_draw_fight(struct canvas *canvas, int y, const struct scene_fight *fight)
{
	static const enum ink plates[BOSS_COUNT] = {[BOSS_BUTCHER] = INK_BUTCHER_PLATE,
	                                            [BOSS_THORN_QUEEN] = INK_QUEEN_PLATE,
	                                            [BOSS_WIDOW] = INK_WIDOW_PLATE};
	const int armour = MOST_ARMOUR_CELLS + (int)strlen("  99 ") +
	                   (canvas->width >= ROOMY ? (int)strlen(" ARMOUR ") : 0);
	const int cells = int_min(canvas->width - 2 - armour, MOST_HEALTH_CELLS);
	char name[sizeof(struct words)] = " ";

	words_add(name, sizeof name, words_boss(fight->boss));
	page_draw_bar(canvas, y);

	const int end = gauges_draw_one(
		canvas, (struct point){1, y},
		(struct gauge){name, cells, fight->health_percent, INK_BOLD, plates[fight->boss]});
	if (fight->armour > 0)
		draw_armour(canvas, (struct point){end + 2, y}, fight);
	else if (fight->shielded && fight->health_percent > 0)
		canvas_text(canvas, end + 2, y, "SHIELDED", INK_CYAN);
}

static int draw_lead(const struct view *view, int32_t lead)
{
	char text[64] = " LEVEL WITH GHOST ";

	if (lead != 0)
		text_format(text, sizeof text, " %s %s GHOST ", words_number(int_abs(lead)).text,
		            lead > 0 ? "AHEAD OF" : "BEHIND");
	return canvas_text(view->canvas, view->area.left, view->area.top, text,
	                   lead > 0 ? INK_GREEN : INK_GREY);
}

void gauges_draw_signs(const struct view *view, const struct signs *signs)
{
	const struct rect area = view->area;
	int x = signs->has_ghost ? draw_lead(view, signs->lead) : area.left;

	if (signs->watchers > 0) {
		char text[32];

		text_format(text, sizeof text, " %d WATCHING ", signs->watchers);
		x = canvas_text(view->canvas, x, area.top, text, INK_CYAN);
	}
	canvas_paint_rect(view->canvas, (struct rect){area.left, area.top, x - area.left, 1},
	                  PAGE_SLAB);
}
