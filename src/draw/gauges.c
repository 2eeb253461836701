#include "base/text.h"
#include "draw/layers.h"
#include "draw/words.h"

enum {
	FRENZY_CELLS = 10,
	PHASE_CELLS = 6,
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

static int32_t greatest_frenzy(const struct scene *scene)
{
	int32_t frenzy = 0;

	for (int32_t i = 0; i < scene->unit_count; i++)
		frenzy = int_max(frenzy, scene->units[i].frenzy);
	return frenzy;
}

/* Each returns the next free row. */

static int draw_fight(const struct view *view, int y)
{
	const struct scene_fight *fight = &view->from.scene->wave.fight;
	const enum ink ink = fight->shielded ? INK_GREY : INK_MAGENTA;
	int x = view->area.left + 1;

	if (view->area.width >= ROOMY)
		x = canvas_text(view->canvas, x, y, words_boss(fight->boss), INK_MAGENTA) + 1;
	draw_bar(view, x, y, PHASE_CELLS * fight->phases, fight->health_percent, ink);
	return y + 1;
}

static int draw_frenzy(const struct view *view, int y)
{
	const int32_t frenzy = greatest_frenzy(view->from.scene);
	const enum ink ink = frenzy >= 100 ? INK_RED : INK_MAGENTA;

	draw_bar(view, canvas_text(view->canvas, view->area.left, y, " FRENZY ", ink), y,
	         FRENZY_CELLS, frenzy, ink);
	return y + 1;
}

void gauges_draw(const struct view *view, int y)
{
	const struct scene_wave *wave = &view->from.scene->wave;
	const struct scene_player *player = view->from.player;
	char text[48] = "";

	if (wave->phase != PHASE_FLYING)
		return;
	if (wave->kind == WAVE_FIGHT)
		y = draw_fight(view, y);
	if (player->chain_hunted)
		y = draw_frenzy(view, y);
	if (view->detail != DETAIL_FULL)
		return;
	if (player->drag_percent > 0)
		text_append(text, sizeof text, " DRAG %d%% ", player->drag_percent);
	if (player->streak > 0)
		text_append(text, sizeof text, " STREAK %d ", player->streak);
	canvas_text(view->canvas, view->area.left, y, text, INK_GREY);
}
