/* What the enemies have in common: arriving, wandering, noticing the ship and dying. "The ship" is
 * always the nearest one. */
#ifndef CORE_ENEMIES_ENEMY_H
#define CORE_ENEMIES_ENEMY_H

#include "core/game.h"
#include "core/tuning.h"

/* Announces an enemy, which is harmless until it has arrived. Returns NULL where there is no room
 * for it in the terrain or the pool. */
struct unit *enemy_spawn(struct game *game, enum unit_kind kind, struct vec position,
                         angle heading);

/* Runs the unit's timer; when that fires, the unit turns smoothly to a random heading. */
void enemy_wander(struct game *game, struct unit *enemy);
/* Wanders, but within `sight` of the ship each turn is toward it. */
void enemy_stalk(struct game *game, struct unit *enemy, fixed sight);
/* Flies for a tick at a listed speed, scaled to the wave's pace. */
void enemy_fly(struct game *game, struct unit *enemy, fixed speed);

bool enemy_sees_ship(const struct game *game, const struct unit *enemy, fixed range);
angle enemy_bearing_to_ship(const struct game *game, const struct unit *enemy);

/* Stops to give its warning if it has rested for `rest` ticks and the ship is in range. */
void enemy_consider_attack(struct game *game, struct unit *enemy, int32_t rest, fixed range);
/* Whether it has stood in STATE_WARNING for as long as its rules say. */
bool enemy_has_warned(const struct unit *enemy);

void enemy_hurt(struct game *game, struct unit *enemy, struct blow blow);

#endif
