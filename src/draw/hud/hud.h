/* What is said over and round the playing field. Each part is in the file that it is named for, and
 * keeps nothing from frame to frame. */
#ifndef DRAW_HUD_HUD_H
#define DRAW_HUD_HUD_H

#include "draw/view.h"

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

/* The line of figures above the field. */
void hud_draw(struct canvas *canvas, const struct viewpoint *from);
/* The line under that in a room: rivals by score, or a crew with what each is doing. */
void standings_draw(struct canvas *canvas, int y, const struct viewpoint *from, bool watching);

/* From the top left down: the signs, the shrike's health, armour and frenzy, the chain's drag and a
 * streak. */
void gauges_draw(const struct view *view, const struct signs *signs);
/* Returns the part of the canvas that it has covered. */
struct rect radar_draw(const struct view *view);
/* Arrows at the edge to what is out of sight, keeping clear of `avoid`. */
void pointers_draw(const struct view *view, struct rect avoid);

/* Each banner draws nothing when it is not its time. This one has the wave's number, its sector or
 * field and what is new in it. */
void banners_draw_wave(const struct view *view);
/* In a room: the countdown to the start and the end, or a last stand. */
void banners_draw_round(const struct view *view);
void banners_draw_tally(struct canvas *canvas, const struct viewpoint *from);

#endif
