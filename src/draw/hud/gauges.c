#include "base/text.h"
#include "draw/hud/hud.h"
#include "draw/text/words.h"

enum {
	FRENZY_CELLS = 10,
	PHASE_CELLS = 6,
	MOST_ARMOUR_CELLS = 12,
	ROOMY = 72, /* columns */
};

static int draw_bar(const struct view *view, int x, int y, int cells, int32_t percent, enum ink ink)
{
	const int filled = (cells * percent + 99) / 100;

	canvas_put(view->canvas, x++, y, '[', ink);
	for (int cell = 0; cell < cells; cell++)
		canvas_put(view->canvas, x++, y, cell < filled ? '=' : ' ', ink);
	return canvas_text(view->canvas, x, y, "] ", ink);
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

static int draw_lead(const struct view *view, int32_t lead)
{
	char text[64] = " LEVEL WITH GHOST ";

	if (lead != 0)
		text_format(text, sizeof text, " %s %s GHOST ", words_number(int_abs(lead)).text,
		            lead > 0 ? "AHEAD OF" : "BEHIND");
	return canvas_text(view->canvas, view->area.left, view->area.top, text,
	                   lead > 0 ? INK_GREEN : INK_GREY);
}

/* Each returns the next free row. */

static int draw_signs(const struct view *view, const struct signs *signs)
{
	const int x = signs->has_ghost ? draw_lead(view, signs->lead) : view->area.left;

	if (signs->watchers > 0) {
		char text[32];

		text_format(text, sizeof text, " %d WATCHING ", signs->watchers);
		canvas_text(view->canvas, x, view->area.top, text, INK_CYAN);
	}
	return view->area.top + (signs->has_ghost || signs->watchers > 0);
}

static int draw_armour(const struct view *view, int y)
{
	const struct scene_fight *fight = &view->from.scene->wave.fight;
	const int32_t full = int_max(fight->full_armour, fight->armour);
	const int cells = int_min(full, MOST_ARMOUR_CELLS);
	int x = canvas_text(view->canvas, view->area.left, y, " ARMOUR ", INK_CYAN);

	for (int cell = 0; cell < cells; cell++)
		canvas_put(view->canvas, x++, y,
		           (int64_t)cell * full < (int64_t)fight->armour * cells ? ']' : '.',
		           INK_CYAN);
	x = canvas_text(view->canvas, x, y, " ", INK_CYAN);
	x = canvas_text(view->canvas, x, y, words_number(fight->armour).text, INK_BOLD);
	canvas_text(view->canvas, x, y, " ", INK_CYAN);
	return y + 1;
}

static int draw_fight(const struct view *view, int y)
{
	const struct scene_fight *fight = &view->from.scene->wave.fight;
	const enum ink ink = fight->shielded ? INK_GREY : INK_MAGENTA;
	int x = view->area.left + 1;

	if (view->area.width >= ROOMY)
		x = canvas_text(view->canvas, x, y, words_boss(fight->boss), INK_MAGENTA) + 1;
	draw_bar(view, x, y, PHASE_CELLS * fight->phases, fight->health_percent, ink);
	return fight->armour > 0 ? draw_armour(view, y + 1) : y + 1;
}

static int draw_frenzy(const struct view *view, int y)
{
	const int32_t frenzy = frenzy_of(&view->from);
	const enum ink ink = frenzy >= 100 ? INK_RED : INK_MAGENTA;
	const int32_t rate = view->from.player->stats.frenzy_percent;
	const int x = draw_bar(view, canvas_text(view->canvas, view->area.left, y, " FRENZY ", ink),
	                       y, FRENZY_CELLS, frenzy, ink);

	if (rate != 0 && rate != 100)
		canvas_text(view->canvas, x, y, rate < 100 ? "slow " : "fast ",
		            rate < 100 ? INK_CYAN : INK_ORANGE);
	return y + 1;
}

static void add_figure(char *text, size_t size, const char *label, int32_t value, const char *unit)
{
	if (value <= 0)
		return;
	words_add(text, size, label);
	words_add(text, size, words_number(value).text);
	words_add(text, size, unit);
}

void gauges_draw(const struct view *view, const struct signs *signs)
{
	const struct scene_wave *wave = &view->from.scene->wave;
	const struct scene_player *player = view->from.player;
	char text[48] = "";
	int y = draw_signs(view, signs);

	if (wave->phase != PHASE_FLYING)
		return;
	if (wave->kind == WAVE_FIGHT)
		y = draw_fight(view, y);
	if (player->chain_hunted)
		y = draw_frenzy(view, y);
	if (view->detail != DETAIL_FULL)
		return;
	add_figure(text, sizeof text, " DRAG ", player->drag_percent, "% ");
	add_figure(text, sizeof text, " STREAK ", player->streak, " ");
	canvas_text(view->canvas, view->area.left, y, text, INK_GREY);
}
