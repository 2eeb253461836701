/* Sees a player drop from tmux or GNU screen, which go on answering as if nothing had happened.
 *
 * Both keep the owner's execute bit set on their socket while a client is attached. A tmux server
 * has one socket for all its sessions, so a client of any of them hides the drop. */
#ifndef TERM_MULTIPLEXER_H
#define TERM_MULTIPLEXER_H

#include <stdbool.h>

struct multiplexer {
	struct multiplexer_socket {
		char path[512]; /* empty if the game is not inside one of this kind */
		bool attached;
	} tmux, screen;
};

/* `root` is where the system's folders are, and ends in a slash. */
void multiplexer_find(struct multiplexer *multiplexer, const char *root);
/* Whether the last client has left since the call before. */
bool multiplexer_dropped(struct multiplexer *multiplexer);

#endif
