/* The page of a room's menu that lists its pilots: the owner's controls, and a public room's vote.
 */
#ifndef UI_WIDGETS_ROOM_MENU_H
#define UI_WIDGETS_ROOM_MENU_H

#include "draw/text/message.h"
#include "feed/remote.h"
#include "ui/widgets/menu.h"

/* In the room's menu, this opens the page. */
#define ROOM_MENU_KEY 'r'

struct room_menu {
	/* Not a row's number, since pilots come and go under the cursor. */
	struct room_action chosen;
	bool asking; /* whether to do it */
};

enum room_menu_outcome {
	ROOM_MENU_OPEN,
	ROOM_MENU_CLOSED,
	ROOM_MENU_DONE, /* `chosen` is to be sent to the room */
};

/* On the pilot who is being voted on, or else the first row. */
void room_menu_open(struct room_menu *menu, const struct remote *remote);
enum room_menu_outcome room_menu_key(struct room_menu *menu, const struct remote *remote,
                                     struct press press);
void room_menu_draw(const struct room_menu *menu, const struct remote *remote,
                    struct canvas *canvas);

/* What the page is good for, to this pilot now. */
const char *room_menu_purpose(const struct remote *remote);
/* A line about a vote that is under way, or an empty one. */
struct message room_menu_vote_news(const struct remote *remote, const char *menu_key, int width);

#endif
