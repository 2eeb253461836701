/* Serving visitors whom OpenSSH has let in: who they are, and whether they may come in. Each visit
 * is one process, and they meet only through locks and files in one folder. */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "host/request.h"
#include "ledger/ledger.h"

/* Macros, so that --help can quote them. */
#define HOST_MAX_PLAYERS 32
#define HOST_IDLE_LIMIT 600
#define HOST_MAX_SAVES 1000
#define HOST_MAX_WATCHERS 64
#define HOST_MAX_ROOMS 12
#define HOST_MAX_RECORDINGS 1024

struct host_options {
	const char *folder; /* NULL when not hosting */
	const char *player; /* NULL to go by the SSH key */
	const char *log;    /* NULL for syslog */
	struct address address;
	int32_t max_players;
	int32_t idle_limit; /* seconds; 0 for none */
	int32_t max_saves;
	int32_t max_watchers;
	int32_t max_rooms;
	int32_t max_recordings; /* MiB */
};

/* Whoever is at the door. */
struct caller {
	struct request request;
	bool known; /* not a guest */
	struct visitor visitor;
	bool looked_up;
	struct arrival arrival; /* after host_look_up */
};

/* From the environment that sshd gives a forced command. */
struct caller host_caller(const struct host_options *options);
/* Finds the caller in the ledger. Returns false for one who is or may be banned, having told them
 * and the log. */
bool host_look_up(const struct host_options *options, struct caller *caller, struct error *error);

/* Starts `store` for a caller who has been looked up, with the host's bounds. It makes nothing. */
void host_start_store(const struct host_options *options, const struct caller *caller,
                      struct store *store);
/* Starts `store` on the visitor's folder. For the life of the process it takes a pass for one who
 * has come to watch, and otherwise a slot, after ending their earlier visit. It writes the visit's
 * line in the log, and on failure has said why. */
bool host_admit(const struct host_options *options, struct caller *caller, struct store *store);

/* Writes the visit's one line to the log. starshrike-arcade(8) lists the outcomes. */
void host_log(const struct caller *caller, const char *outcome);
/* Tells the log if sshd is set up so that every visitor is a guest. */
void host_warn_of_hidden_keys(const struct host_options *options);

/* The start of the folder's `welcome`, as one line that is safe to show. Empty if there is none. */
void host_welcome(const char *folder, char *welcome, size_t size);

#endif
