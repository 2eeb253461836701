#include "draw/bulletins.h"

#include "draw/glyphs.h"
#include "draw/panel.h"
#include "draw/words.h"

enum {
	BANNER_TIME = SECONDS(3),
	BANNER_BELOW_SHIP = 4, /* rows: clear of the beacon and the radar */
};

void bulletins_draw_wave(const struct view *view)
{
	static const char *const fields[FIELD_KIND_COUNT] = {[FIELD_OPEN] = "open space",
	                                                     [FIELD_BELT] = "rock belt",
	                                                     [FIELD_PLANETS] = "planet system",
	                                                     [FIELD_BUMPERS] = "bumper field"};
	const struct scene *scene = view->from.scene;
	const struct scene_wave *wave = &scene->wave;
	const struct rect area = view->area;
	struct point at = {area.left + area.width / 2,
	                   area.top + area.height / 2 + BANNER_BELOW_SHIP};
	char text[80] = "";

	if (wave->phase != PHASE_FLYING || wave->ticks >= BANNER_TIME)
		return;
	text_format(text, sizeof text, " WAVE %d: %s ", wave->number,
	            words_shout(fields[wave->field]).text);
	view_label(view, at, text, INK_REVERSE);
	at.y++;
	if (wave->kind == WAVE_FIGHT) {
		view_label(view, at, " This time the shrike can be killed ", INK_MAGENTA);
	} else if (wave->newcomer == UNIT_SHRIKE) {
		view_label(view, at, " New: a second shrike ", INK_MAGENTA);
	} else if (wave->newcomer != UNIT_NONE && wave->number > 1) {
		const char *group = glyphs_unit(wave->newcomer)->group;

		text_format(text, sizeof text, " New: the %s ",
		            group ? group : unit_kind_name((int32_t)wave->newcomer));
		view_label(view, at, text, glyphs_unit(wave->newcomer)->ink);
	}
}

void bulletins_draw_fight(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	int y = view->area.top;

	for (int32_t i = 0; i < scene->unit_count && scene->wave.kind == WAVE_FIGHT; i++) {
		const struct scene_unit *unit = &scene->units[i];
		char text[80] = " SHRIKE ";

		if (unit->kind != UNIT_SHRIKE || unit->state == STATE_FADING)
			continue;
		for (int32_t size = 0; size < unit->size; size++)
			text_append(text, sizeof text, "[]");
		canvas_text(view->canvas, view->area.left, y++, text, INK_MAGENTA);
	}
}

void bulletins_draw_tally(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_wave *wave = &from->scene->wave;
	struct panel panel = {0};
	char text[32];

	if (wave->phase != PHASE_TALLY)
		return;
	PANEL_ADD(&panel, INK_BOLD, "WAVE %d %s", wave->number,
	          wave->rescued > 0 ? "CLEARED" : "LOST");
	text_format(text, sizeof text, "%d of %d", wave->rescued, wave->drifters);
	panel_figure(&panel, INK_GREEN, "Brought home", text);
	if (wave->penalty)
		panel_figure(&panel, INK_RED, "No rescue", "costs a ship");
	else if (wave->eaten > 0)
		panel_figure(&panel, INK_MAGENTA, "Eaten", words_number(wave->eaten).text);
	else
		panel_figure(&panel, INK_GOLD, "Bonus: none lost", words_number(wave->bonus).text);
	panel_figure(&panel, INK_PLAIN, "Score", words_number(from->player->score).text);
	panel_draw_high(&panel, canvas);
}
