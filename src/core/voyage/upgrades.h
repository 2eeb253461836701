/* What each upgrade and each hull does. Their rows are in scene/upgrades.h and scene/hulls.h. */
#ifndef CORE_VOYAGE_UPGRADES_H
#define CORE_VOYAGE_UPGRADES_H

#include "core/voyage/perk.h"

/* NULL for UPGRADE_NONE. */
const struct perk *upgrades_perk(enum upgrade upgrade);
const struct perk *upgrades_hull_perk(enum hull hull);

#endif
