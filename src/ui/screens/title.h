/* The title and its menu, with the autopilot playing behind. */
#ifndef UI_SCREENS_TITLE_H
#define UI_SCREENS_TITLE_H

#include "ledger/ledger.h"
#include "ui/screens/screen.h"

/* A row before all others. */
enum title_offer {
	OFFER_NONE,
	OFFER_SEAT,  /* that a room is keeping */
	OFFER_AGAIN, /* another room, after one that has ended or refused */
};

struct title {
	struct session *session;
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
	struct headlines headlines;
	struct title_hull {
		enum hull hull;
		bool earned;
	} flown, shown;         /* they differ while a locked one is looked at */
	struct message outcome; /* of remembering the choice; may be empty */
	int item;               /* chosen in the menu, where the offer and the saves come first */
	int32_t idle_ticks;     /* since the last key */
	struct demo demo;
	struct picture picture;
};

#endif
