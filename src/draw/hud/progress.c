/* The build and the way to the next card, at the right of the bottom bar. */
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"
#include "draw/text/build.h"

enum {
	CARD_CELLS = 9,
	SHORT_NAME = 3,
};

/* Each has so many letters of its name, and a space. With just one, it is a mere mark. */
static int build_width(const enum upgrade *upgrades, int letters)
{
	int width = 0;

	for (int32_t i = 0; i < upgrade_count(upgrades); i++)
		width += int_min((int)strlen(upgrade_card(upgrades[i])->name), letters) +
		         (letters > 1);
	return width + (width > 0 && letters == 1);
}

static void draw_build(const struct coach *coach, const enum upgrade *upgrades,
                       struct canvas *canvas, struct point at, int letters)
{
	for (int32_t i = 0; i < upgrade_count(upgrades); i++) {
		struct words name =
			words_shout(letters > 1 ? upgrade_card(upgrades[i])->name : "+");

		name.text[letters] = '\0';
		at.x = (letters > 1) + canvas_text(canvas, at.x, at.y, name.text,
		                                   coach->lit[upgrades[i]] > 0
		                                           ? build_plate(upgrades[i])
		                                           : build_ink(upgrades[i]));
	}
}

int progress_draw(const struct coach *coach, const struct viewpoint *from, struct canvas *canvas,
                  struct rect area)
{
	const struct scene_voyage *voyage = &from->scene->voyage;
	const enum upgrade *upgrades = from->player->upgrades;
	const bool earned = voyage->cards_earned > upgrade_count(upgrades);
	int x = area.left + area.width;
	int letters = sizeof(struct words) - 1;

	if (!build_in_voyage(from->scene) || from->scene->wave.phase > PHASE_TALLY)
		return x;
	if (earned || voyage->cards_earned < UPGRADE_SLOTS || voyage->card_percent > 0) {
		x -= CARD_CELLS;
		gauges_draw_one(canvas, (struct point){x, area.top},
		                (struct gauge){earned ? "  CARD!  " : "CARD", CARD_CELLS,
		                               earned ? 100 : voyage->card_percent, INK_PLAIN,
		                               earned ? INK_GOLD_PLATE : INK_GREEN_PLATE});
	}
	if (build_width(upgrades, letters) > x - area.left)
		letters = build_width(upgrades, SHORT_NAME) > x - area.left ? 1 : SHORT_NAME;
	x -= build_width(upgrades, letters);
	draw_build(coach, upgrades, canvas, (struct point){x, area.top}, letters);
	return x;
}
