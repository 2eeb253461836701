#include "draw/bulletins.h"

#include "core/tuning.h"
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
	const struct scene *scene = view->scene;
	const struct wave *wave = &scene->wave;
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
	if (wave->fight) {
		view_label(view, at, " This time the shrike can be killed ", INK_MAGENTA);
	} else if (wave->number == WAVE_SECOND_SHRIKE) {
		view_label(view, at, " New: a second shrike ", INK_MAGENTA);
	} else if (scene->newcomer != UNIT_NONE && wave->number > 1) {
		text_format(text, sizeof text, " New: the %s ",
		            scene->newcomer == UNIT_LEADER
		                    ? "formation"
		                    : unit_kind_name((int32_t)scene->newcomer));
		view_label(view, at, text, glyphs_unit(scene->newcomer)->ink);
	}
}

void bulletins_draw_fight(const struct view *view)
{
	const struct scene *scene = view->scene;
	int y = view->area.top;

	for (int32_t i = 0; i < scene->unit_count && scene->wave.fight; i++) {
		const struct scene_unit *unit = &scene->units[i];
		char text[80] = " SHRIKE ";

		if (unit->kind != UNIT_SHRIKE || unit->state == STATE_FADING)
			continue;
		for (int32_t size = 0; size < unit->size; size++)
			text_append(text, sizeof text, "[]");
		canvas_text(view->canvas, view->area.left, y++, text, INK_MAGENTA);
	}
}

void bulletins_draw_tally(struct canvas *canvas, const struct scene *scene)
{
	const struct wave *wave = &scene->wave;
	struct panel panel = {0};
	char text[32];

	if (wave->phase != PHASE_TALLY)
		return;
	PANEL_ADD(&panel, INK_BOLD, "WAVE %d %s", wave->number,
	          wave->rescued > 0 ? "CLEARED" : "LOST");
	text_format(text, sizeof text, "%d of %d", wave->rescued, wave->drifters);
	panel_figure(&panel, INK_GREEN, "Brought home", text);
	if (wave->rescued == 0 && !wave->caught)
		panel_figure(&panel, INK_RED, "No rescue", "costs a ship");
	else if (wave->eaten > 0)
		panel_figure(&panel, INK_MAGENTA, "Eaten", words_number(wave->eaten).text);
	else
		panel_figure(&panel, INK_GOLD, "Bonus: none lost", words_number(wave->bonus).text);
	panel_figure(&panel, INK_PLAIN, "Score", words_number(scene->player.score).text);
	panel_draw_high(&panel, canvas);
}
