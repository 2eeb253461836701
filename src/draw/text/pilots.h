/* How the screen names, orders and finds the pilots of a room. */
#ifndef DRAW_TEXT_PILOTS_H
#define DRAW_TEXT_PILOTS_H

#include "scene/scene.h"
#include "term/canvas.h"

enum {
	PILOTS_WIDEST_NAME = 13, /* columns */
	PILOTS_SLOW_MARK =
		'!', /* for the colon after a ship's number, if the pilot's link is slow */
};

/* Safe to show, whatever the scene holds. */
struct pilot_label {
	char text[sizeof(struct pilot_name) + 32];
};

/* Players' numbers. */
struct pilot_list {
	int32_t list[MAX_PLAYERS];
	int count;
};

/* In at most `width` columns, and never empty. So that it cannot pass for another, one that is cut
 * shows it, and keeps its number: "Pil.12". */
struct pilot_label pilots_name(const struct scene *scene, int32_t player, int width);
/* The same, and then marked if the pilot is the computer's. */
struct pilot_label pilots_label(const struct scene *scene, int32_t player, int width);
/* What stands for the pilot in a hull, a pod, the radar and the standings. */
char pilots_mark(const struct viewpoint *from, int32_t player);
/* The colour of their ship and chain. The one who is followed is white. */
enum ink pilots_ink(const struct viewpoint *from, int32_t player);
/* The same as a background. */
enum ink pilots_plate(const struct viewpoint *from, int32_t player);

struct pilot_list pilots_seated(const struct scene *scene);
/* The best first, and equals by seat. */
struct pilot_list pilots_ranked(const struct scene *scene);
/* Whether a player has a ship to be seen. */
bool pilots_flying(const struct scene *scene, int32_t player);
/* The pod that a player is in, or NULL. */
const struct scene_unit *pilots_pod(const struct scene *scene, int32_t player);

#endif
