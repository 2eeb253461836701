/* All that can be seen of a game in one tick, as plain data without pointers. The screen and the
 * autopilot read this and nothing else, so whatever the screen says must be in it, already worked
 * out by the rules. Each field needs a row in stream/fields.c, to be recorded. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/ticks.h"
#include "scene/event.h"
#include "scene/field_kinds.h"
#include "scene/hulls.h"
#include "scene/kinds.h"
#include "scene/sectors.h"
#include "scene/ship_stats.h"
#include "scene/terrain.h"
#include "scene/upgrades.h"

enum {
	MAX_UNITS = 768,
	MAX_SHOTS = 256,
	MAX_WAVE = 999,
	/* Players are numbered from 1. */
	MAX_PLAYERS = 8,
	NOBODY = 0,
};

struct setup {
	uint32_t seed;
	enum difficulty difficulty;
	int32_t first_wave;
	enum hull hull;
};

struct body {
	struct vec position;
	angle heading;
	fixed speed; /* a tick */
	fixed radius;
};

struct scene_unit {
	int32_t id; /* the same in every tick, and no other unit's or shot's */
	enum unit_kind kind;
	int32_t owner; /* the player who flies or tows it, or NOBODY */
	enum unit_state state;
	int32_t state_ticks;
	int32_t state_span; /* how long a warning, a hold or a fade lasts in all; else 0 */
	struct body body;
	fixed aim; /* the length of the line that it is about to charge along, or 0 */
	bool hostile;
	int32_t frenzy;       /* a shrike's, in percent */
	bool targeted;        /* by a shrike */
	int32_t link;         /* in its owner's chain, from 1 */
	bool armed;           /* a link that does harm */
	int32_t size;         /* a shrike's */
	int32_t grip;         /* the bolts that it would take to make a shrike let go */
	enum shot_kind cargo; /* a pick-up's */
	int32_t passenger;    /* the player in a pod */
};

struct scene_shot {
	int32_t id;
	enum shot_kind kind;
	int32_t owner; /* NOBODY for an enemy's */
	struct body body;
	fixed cloud; /* the radius of the cloud round it, or 0 */
};

/* UTF-8 and terminated, but from a stream it may be anyone's text. A guest's has its mark. */
struct pilot_name {
	char text[52];
};

/* What a player has only in the arena. The counts are of this round. */
struct scene_pilot {
	enum seat seat;
	struct pilot_name name;
	enum call call;  /* while it is to be shown */
	bool in_pod;     /* their wreck is then wherever the pod is */
	int32_t air;     /* ticks of it in that pod */
	int32_t back_in; /* ticks until a wreck flies again, at the latest; 0 if it may never */
	int32_t place;   /* by score, from 1; equals share one. 0 for an empty seat */
	bool leader;     /* is marked, and worth more to rob */
	bool stunned;    /* by a rival's shot: is slow, and cannot cut */
	bool mending;    /* has just been cut, and cannot be again for now */
	bool loitering;  /* near the beacon: cannot cut or stun until they have been out again */
	bool won;        /* this round of rivals, which is over */
	int32_t wrecks;
	int32_t assists, saves; /* banks helped with; pods towed home */
	int32_t stolen, robbed; /* drifters banked that were a rival's; links lost to rivals */
	int32_t wins;           /* rounds, since they sat down */
};

struct scene_player {
	int32_t ship; /* an index into the scene's units */
	int32_t score;
	int32_t ships;          /* counting the one in flight */
	enum shot_kind special; /* SHOT_NONE when there is no ammunition */
	int32_t ammo;           /* for that special */
	bool shield;
	int32_t guard;                        /* ticks of invulnerability left */
	int32_t chain;                        /* drifters in tow */
	int32_t chain_worth, next_link_worth; /* points */
	fixed cruise;                         /* the ship's speed with that chain */
	int32_t drag_percent;                 /* of its speed without one */
	bool chain_hunted, ship_hunted;
	bool astern;            /* the gun */
	int32_t streak;         /* of kills, once it is long enough to pay; else 0 */
	enum unit_kind lost_to; /* what took the last ship; UNIT_NONE for a wave with no rescue */
	int32_t rescued, kills, best_chain;
	struct ship_stats stats; /* all zero in a recording from before they were kept */
	enum upgrade upgrades[MAX_UPGRADES];
	enum upgrade cards[CARDS_DEALT]; /* while one is to be picked */
	int32_t cursor;                  /* in a choice, from 0 */
	bool decided;                    /* and is waiting for the others */
	struct scene_pilot pilot;
};

struct scene_fight {
	enum boss boss;
	enum tactic tactic;
	int32_t phase, phases; /* from 1 */
	int32_t health_percent;
	bool shielded;
	int32_t armour, full_armour; /* plates, which only a banked chain takes off */
};

struct scene_wave {
	int32_t number;
	enum wave_kind kind;
	enum field_kind field;
	enum unit_kind newcomer; /* what it introduces, or UNIT_NONE */
	bool new_field;          /* only in a game from before there were sectors */
	enum lesson lesson;
	struct scene_fight fight; /* if it is one */
	enum phase phase;
	int32_t ticks; /* in this phase */
	enum hunt hunt;
	int32_t drifters; /* at the start */
	int32_t adrift, rescued, eaten;
	int32_t bonus; /* for losing none; at the ending, for the share saved in all */
	bool penalty;  /* it had no rescue, and that has cost a ship */
	struct vec beacon;
};

/* All zero for rivals, and for a game from before there were voyages. */
struct scene_voyage {
	enum sector sector;
	enum sector route[VOYAGE_SECTORS];
	enum sector offers[SECTORS_OFFERED]; /* in PHASE_ROUTE */
	int32_t moults;                      /* of the shrike, so far */
	fixed sight;           /* from the ship, beyond which the sector hides things; or 0 */
	int32_t cards_earned;  /* in all, for each pilot */
	int32_t card_percent;  /* of the way to the next; 0 if there is none to come */
	int32_t saved;         /* drifters, by all pilots */
	int32_t saved_percent; /* of those saved or eaten; it stands still at the ending */
	bool won;
	int32_t choice_left; /* ticks until a crew's choice is made for them */
};

/* All zero outside the arena. There, a scene always has MAX_PLAYERS players. */
struct scene_round {
	int32_t number;     /* in this room, from 1. A crew's run is a round */
	int32_t score;      /* a crew's, with that of those who have left */
	int32_t starts_in;  /* ticks until the ships may move */
	int32_t ticks_left; /* of a round that is timed, or of a crew's last stand */
	int32_t next_in;    /* ticks until the next, once this one is over */
	fixed haven;        /* within this of the beacon, rivals cannot harm each other */
};

struct scene {
	enum rules rules;
	enum mode mode;
	struct setup setup;
	int32_t ticks;
	int32_t eaten; /* in the whole game */
	struct scene_wave wave;
	struct scene_voyage voyage;
	struct scene_round round;
	int32_t player_count, unit_count, shot_count;
	struct scene_player players[MAX_PLAYERS];
	struct events events; /* of this tick */
	struct scene_unit units[MAX_UNITS];
	struct scene_shot shots[MAX_SHOTS];
	struct terrain terrain;
};

/* A scene as one player has it. Good until the scene changes. */
struct viewpoint {
	const struct scene *scene;
	int32_t number;
	const struct scene_player *player;
	const struct scene_unit *ship;
};

static inline bool scene_in_arena(const struct scene *scene)
{
	return scene->rules != RULES_SOLO;
}

struct viewpoint scene_viewpoint(const struct scene *scene, int32_t player);

/* The nearest unit of a kind to the ship, or NULL. Towed, seized and fading ones do not count. */
const struct scene_unit *scene_nearest(const struct viewpoint *from, enum unit_kind kind);
/* From the ship. */
fixed scene_distance(const struct viewpoint *from, struct vec position);
/* Whether a unit, which may be NULL, is within range of the ship. */
bool scene_near(const struct viewpoint *from, const struct scene_unit *unit, fixed range);
/* Whether an 80x24 screen with the ship in its middle shows this position. */
bool scene_in_view(const struct viewpoint *from, struct vec position);
/* How many of a kind that screen shows, not counting those that fade. */
int32_t scene_count_in_view(const struct viewpoint *from, enum unit_kind kind);
bool scene_has_event(const struct scene *scene, enum event_kind kind);
/* The plates of armour that a banked chain takes off. */
static inline int32_t scene_plates_struck(int32_t links)
{
	return links * links;
}

/* How many options the cursor can be on in this phase; 0 if it is no choice. */
int32_t scene_options(enum phase phase);
/* A voyage's, by the percentage of drifters saved: 'S', then 'A' to 'D'. */
char scene_grade(int32_t saved_percent);
/* The game's one figure: a crew's score, or else the best player's. */
int32_t scene_score(const struct scene *scene);

#endif
