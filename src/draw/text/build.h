/* A voyage's route and a ship's build, in words. */
#ifndef DRAW_TEXT_BUILD_H
#define DRAW_TEXT_BUILD_H

#include "draw/text/panel.h"
#include "scene/scene.h"

struct route_label {
	char text[PANEL_NARROWEST + 1];
};

/* Whether the scene is under the voyage's rules. Rivals and old recordings are not. */
static inline bool build_in_voyage(const struct scene *scene)
{
	return scene->voyage.sector != SECTOR_NONE;
}

/* Whether the shrike outlives this wave's fight, however that goes. */
bool build_shrike_moults(const struct scene *scene);
/* The upgrade that an event names; UPGRADE_NONE if a stream has given it some other value. */
enum upgrade build_upgrade_of(const struct event *event);
/* Those of its family. */
enum ink build_ink(enum upgrade upgrade);
enum ink build_plate(enum upgrade upgrade);
/* "SHALLOWS > BELT > ?" */
struct route_label build_route(const struct scene *scene);
/* The route, the hull and the upgrades, on two to four of the narrowest lines, each marked with
 * `spare`. Adds nothing for a game that is no voyage. */
void build_add_summary(struct panel *panel, const struct viewpoint *from, enum spare spare);
/* For a pause: the upgrades at the foot of the field, with what each does if there is room. */
void build_draw(struct canvas *canvas, const struct viewpoint *from);

#endif
