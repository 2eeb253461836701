/* What is said over and round the playing field. Each part is in the file that it is named for, and
 * keeps nothing from frame to frame. */
#ifndef DRAW_HUD_HUD_H
#define DRAW_HUD_HUD_H

#include "draw/view.h"
#include "scene/roster.h"

enum {
	HUD_NARROW = 72 /* columns: with fewer, labels are brief */
};

/* Its label is written along it. */
struct gauge {
	const char *label;
	int cells;
	int32_t percent;
	enum ink ink, plate; /* where it is empty, and where it is full */
};

/* Zeroed, there are none. */
struct signs {
	bool has_ghost; /* in flight or not */
	int32_t lead;   /* points over it; negative when behind */
	int32_t watchers;
};

/* Whether there are chains to think of: not in a fight, unless the shrike is in armour. */
static inline bool hud_has_drifters(const struct scene_wave *wave)
{
	return wave->drifters > 0 && (wave->kind != WAVE_FIGHT || wave->fight.armour > 0);
}

/* Whether the shrike's health has a bar, under the others. */
static inline bool hud_has_fight(const struct scene_wave *wave)
{
	return wave->kind == WAVE_FIGHT && wave->phase <= PHASE_TALLY;
}

/* The bar of figures above the field. */
void hud_draw(struct canvas *canvas, const struct viewpoint *from);
/* The line under that in a room: rivals by score, or a crew with what each is doing. A watcher has
 * no roster. */
void standings_draw(struct canvas *canvas, int y, const struct viewpoint *from, bool watching,
                    const struct roster *roster);

/* These two return the next free column. Frenzy is shown only while the chain is hunted. */
int gauges_draw_one(struct canvas *canvas, struct point at, struct gauge gauge);
int gauges_draw_frenzy(struct canvas *canvas, struct point at, int cells,
                       const struct viewpoint *from);
/* A whole row, with the shrike's health and armour. */
void gauges_draw_fight(struct canvas *canvas, int y, const struct scene_fight *fight);
/* At the top left of the field. */
void gauges_draw_signs(const struct view *view, const struct signs *signs);
/* Returns the part of the canvas that it has covered. */
struct rect radar_draw(const struct view *view);
/* Arrows at the edge to what is out of sight, keeping clear of `avoid`. */
void pointers_draw(const struct view *view, struct rect avoid);

/* Text centred on a point, which passes behind all but the scenery. */
void banners_draw_text(const struct view *view, struct point at, const char *text, enum ink ink);
/* Each banner draws nothing when it is not its time. This one has the wave's number, its sector or
 * field and what is new in it. */
void banners_draw_wave(const struct view *view);
/* In a room: the countdown to the start and the end, or a last stand. */
void banners_draw_round(const struct view *view);
/* On the area's last rows, so as to leave the last bank in sight. */
void banners_draw_tally(struct canvas *canvas, struct rect area, const struct viewpoint *from);

#endif
