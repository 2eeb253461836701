/* What a crew gains by flying together: chains that change hands, and a share of a bank for those
 * who helped to bring it home. */
#ifndef CORE_MODES_CREW_HELP_H
#define CORE_MODES_CREW_HELP_H

#include "core/game.h"

/* Call once in each tick of flight, when all has moved. */
void crew_help_step(struct game *game);
/* Takes away whatever credit a player has with the others. */
void crew_help_forget(struct game *game, int32_t player);

/* For the mode's rules. */
void crew_help_hit(struct game *game, int32_t player, const struct unit *enemy);
void crew_help_bank(struct game *game, int32_t banker);

#endif
