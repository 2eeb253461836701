/* A host on which eight friends have played since October, in the folder `data`. */
#ifndef TESTS_CLUB_H
#define TESTS_CLUB_H

#include "ui/driver.h"

enum {
	CLUB_MEMBERS = 8,
	CLUB_LAST_ROUND = 18, /* of rivals, flown today */
};

/* Member 1 is Ann, the best, and member 5 is Eve, who had a good November. */
void club_fill(void);
/* Opens the title for a member, or for a guest with 0. */
void club_visit(int member);
/* Shows them the podium of the last round. */
void club_show_podium(void);

#endif
