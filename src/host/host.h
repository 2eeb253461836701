/* Serving visitors whom OpenSSH has let in: who they are, what they ask for, and whether there is
 * room. Each visit is one process, and they meet only through locks and files in one folder. */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "store/store.h"

/* Macros, so that --help can quote them. */
#define HOST_MAX_PLAYERS 32
#define HOST_IDLE_LIMIT 600
#define HOST_MAX_SAVES 1000

struct host_options {
	const char *folder; /* NULL when not hosting */
	const char *player; /* NULL to go by the SSH key */
	int32_t max_players;
	int32_t idle_limit; /* seconds; 0 for none */
	int32_t max_saves;
};

enum request {
	REQUEST_TITLE,
	REQUEST_DAILY,
	REQUEST_SCORES,
	REQUEST_UNKNOWN,
};

/* Matches the client's command, which may be NULL, against the fixed list. */
enum request host_request(const char *command);
void host_print_requests(FILE *out);

/* Ends the visitor's earlier visit, takes a seat for the life of the process, and starts `store`
 * on their folder. On failure it has said why. */
bool host_admit(const struct host_options *options, struct store *store);

#endif
