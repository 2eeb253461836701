/* What each sector does. Their rows are in scene/sectors.h. */
#ifndef CORE_VOYAGE_SECTORS_H
#define CORE_VOYAGE_SECTORS_H

#include "core/voyage/perk.h"

struct sector_rules {
	enum field_kind field;
	enum unit_kind native; /* an enemy that is common there, whatever the wave */
	int32_t more_crowd_percent;
	int32_t drifters; /* more, in each wave */
	bool two_shrikes;
	fixed sight;          /* from a ship; 0 for no limit */
	int32_t ships, cards; /* given on arrival */
	struct perk perk;     /* for every ship */
	/* Optional: called before anything moves, in each tick of flight. */
	void (*step)(struct game *game);
};

const struct sector_rules *sectors_rules(enum sector sector);

#endif
