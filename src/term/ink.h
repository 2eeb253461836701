/* What things are drawn in, named by what it means. Brightness follows importance. */
#ifndef TERM_INK_H
#define TERM_INK_H

#include <stdbool.h>
#include <stdint.h>

enum ink {
	/* Text. */
	INK_PLAIN,
	INK_BOLD,
	INK_REVERSE,
	INK_GREY,
	INK_DARK, /* for a bright ground */
	INK_ORANGE,
	INK_GOLD,
	INK_GREEN,
	INK_CYAN,
	INK_BLUE,
	INK_MAGENTA,
	INK_RULE, /* a line under a heading */

	/* Gauges, cards and notices. */
	INK_ORANGE_PLATE,
	INK_GOLD_PLATE,
	INK_GREEN_PLATE,
	INK_CYAN_PLATE,
	INK_BLUE_PLATE,
	INK_MAGENTA_PLATE,
	INK_BUTCHER_PLATE,
	INK_QUEEN_PLATE,
	INK_WIDOW_PLATE,

	/* What kills, and nothing else. */
	INK_DANGER,
	INK_DANGER_PLATE,

	/* The shrike, the forms that it takes to fight, and what they wear. */
	INK_SHRIKE,
	INK_BUTCHER,
	INK_THORN_QUEEN,
	INK_WIDOW,
	INK_ARMOUR,
	INK_EATEN,

	/* The player, and what they are after. */
	INK_SHIP,
	INK_SHIELDED,
	INK_GUARDED,
	INK_GUN,
	INK_CHAIN,
	INK_ARMED,
	INK_HUNTED,
	INK_BOLT,
	INK_DRIFTER,
	INK_PRIZE,
	INK_SCORE_PLATE,
	INK_HOME,

	/* Each is the first of eight, in the order of the seats. */
	INK_PILOT,
	INK_PILOT_PLATE = INK_PILOT + 8,

	/* Scenery, from here to the end. */
	INK_BACKDROP = INK_PILOT_PLATE + 8,
	INK_STAR,
	INK_SLATE,
	INK_RUST,
	INK_JADE,
	INK_BONE,
	INK_BUMPER,
	INK_DUST,
	INK_GRID,
	INK_SURF,
	INK_THORN,
	INK_HAZE,
	INK_FOG,
	INK_SHOAL,
	INK_EDDY,

	/* Debris, which is scenery too. */
	INK_SPARK_FIRE,
	INK_SPARK_LIFE,
	INK_SPARK_HOME,
	INK_SPARK_PLUME,
	INK_SPARK_SPENT,

	INK_COUNT
};

enum {
	INK_OWN_COLOUR = -1 /* the terminal's own text colour */
};

/* Colours are numbers of the 256-colour table. */
struct ink_look {
	uint8_t colour; /* on the painted sky; from 16 up, since themes change the rest */
	uint8_t plate;  /* a background of its own, or 0; without the sky it is reverse video */
	int16_t of_256; /* on the player's own background */
	int16_t of_8;
	bool bold;  /* on the painted sky */
	bool faint; /* it may sink into its ground; any other is given the sky instead */
};

extern const struct ink_look ink_looks[INK_COUNT];

/* Whether a blank in this ink can be seen. */
static inline bool ink_is_plate(enum ink ink)
{
	return ink_looks[ink].plate != 0;
}

#endif
