/* The build and the way to the next card, at the right of the bottom bar. */
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"
#include "draw/text/build.h"

enum {
	GAUGE_CELLS = 10
};

/* With a space after each. */
static int width_of_names(const enum upgrade *upgrades)
{
	int width = 0;

	for (int32_t i = 0; i < upgrade_count(upgrades); i++)
		width += (int)strlen(upgrade_card(upgrades[i])->name) + 1;
	return width;
}

/* To the area's end. Returns the column at which it starts. */
static int draw_build(const struct coach *coach, const enum upgrade *upgrades,
                      struct canvas *canvas, struct rect area)
{
	const int32_t count = upgrade_count(upgrades);
	const int names = width_of_names(upgrades);
	const bool named = names <= area.width;
	const int start = area.left + area.width - (named ? names : count + (count > 0));

	for (int i = 0, x = start; i < count; i++)
		x = named +
		    canvas_text(canvas, x, area.top,
		                named ? words_shout(upgrade_card(upgrades[i])->name).text : "+",
		                coach->lit[upgrades[i]] > 0 ? build_plate(upgrades[i])
		                                            : build_ink(upgrades[i]));
	return start;
}

int progress_draw(const struct coach *coach, const struct viewpoint *from, struct canvas *canvas,
                  struct rect area)
{
	const struct scene_voyage *voyage = &from->scene->voyage;
	const enum upgrade *upgrades = from->player->upgrades;
	const bool earned = voyage->cards_earned > upgrade_count(upgrades);

	if (!build_in_voyage(from->scene) || from->scene->wave.phase > PHASE_TALLY)
		return area.left + area.width;
	if (earned || voyage->cards_earned < UPGRADE_SLOTS || voyage->card_percent > 0) {
		area.width -= GAUGE_CELLS;
		gauges_draw_one(canvas, (struct point){area.left + area.width, area.top},
		                (struct gauge){earned ? " UPGRADE!" : " UPGRADE", GAUGE_CELLS,
		                               earned ? 100 : voyage->card_percent, INK_PLAIN,
		                               earned ? INK_GOLD_PLATE : INK_GREEN_PLATE});
	}
	return draw_build(coach, upgrades, canvas, area);
}
