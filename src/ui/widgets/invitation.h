/* The command that brings a friend to a named room. */
#ifndef UI_WIDGETS_INVITATION_H
#define UI_WIDGETS_INVITATION_H

#include "ledger/store.h"
#include "scene/kinds.h"

/* A space goes between the two. */
struct invitation {
	char command[200];
	char room[100]; /* quoted */
};

/* Ready to paste into a shell: through ssh on a host, or else in another terminal. */
struct invitation invitation_to(const struct store *store, enum mode mode, const char *room);

#endif
