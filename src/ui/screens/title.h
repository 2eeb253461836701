/* The title and its menu, with the autopilot playing behind. */
#ifndef UI_SCREENS_TITLE_H
#define UI_SCREENS_TITLE_H

#include "draw/picture.h"
#include "feed/demo.h"
#include "feed/launch.h"
#include "saves/saves.h"
#include "settings/settings.h"
#include "ui/screen.h"

/* A row before all others. */
enum title_offer {
	OFFER_NONE,
	OFFER_SEAT,  /* that a room is keeping */
	OFFER_AGAIN, /* another room, after one that has ended or refused */
};

struct title {
	struct screen screen;
	struct settings *settings; /* the menu changes the difficulty */
	const struct launch *launch;
	struct store *store;
	enum role role;
	bool watchable;    /* it is a host that lets visitors watch */
	int playing;       /* there, now */
	struct name name;  /* on a host; empty if they have none */
	struct name pilot; /* as a room would know them */
	struct rooms rooms;
	int32_t refreshes; /* since the last key */
	enum title_offer offer;
	struct room_request room; /* that is offered */
	struct error reason;      /* why the last room is no more; may be empty */
	usec deaf_until;          /* to keys that were meant for a ship */
	struct save_list saves;
	int32_t best[DIFFICULTY_COUNT];
	int item;           /* chosen in the menu, where the offer and the saves come first */
	int32_t idle_ticks; /* since the last key */
	struct demo demo;
	struct picture picture;
};

void title_open(struct title *title, struct settings *settings, const struct launch *launch,
                struct store *store, struct name pilot);
/* For a title that has just been opened. A seat that is really kept is offered again in a second.
 */
void title_withdraw_offer(struct title *title);
/* Says why the player is not in a room, and offers them another. */
void title_tell_of_room(struct title *title, struct error reason, struct room_request again);
/* Ignores steering and firing until the player has left off. */
void title_hold_off(struct title *title, usec now);

bool title_wants_refresh(const struct title *title);
/* Looks again at who is playing. Returns whether there may be something new to draw. */
bool title_refresh(struct title *title);
/* After NEXT_CONTINUE: which of the saved games. */
enum mode title_chosen_save(const struct title *title);

#endif
