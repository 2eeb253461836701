#include "host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "host/identity.h"
#include "ledger/bans.h"
#include "ledger/shown_name.h"
#include "presence/fair_share.h"
#include "presence/live.h"
#include "presence/login_lock.h"
#include "presence/slots.h"

#define BLANKS " \t\r\n"

enum {
	WELCOME_LIMIT = 1024, /* bytes read */
	/* Bytes in the folder's path. It leaves room in a struct path for a player's files. */
	LONGEST_FOLDER = 920,
};

_Static_assert(HOST_MAX_WATCHERS == STORE_USUAL_WATCHERS && HOST_MAX_ROOMS == STORE_USUAL_ROOMS &&
                       HOST_MAX_RECORDINGS == STORE_HOSTED_RECORDINGS_MIB,
               "--help gives the store's own bounds");

struct caller host_caller(const struct host_options *options)
{
	struct caller caller = {.request = request_parse(getenv("SSH_ORIGINAL_COMMAND"))};

	caller.known = identity_find(options->player, getenv("SSH_USER_AUTH"), &caller.visitor);
	return caller;
}

/* Empty for a visitor who has not been looked up. */
static struct marked_name name_for_log(const struct caller *caller)
{
	const struct arrival *arrival = &caller->arrival;

	if (!caller->looked_up)
		return (struct marked_name){""};
	if (!caller->known)
		return shown_name_marked(ROLE_GUEST, shown_name(ROLE_GUEST, 0, ""));
	return shown_name_marked(ROLE_PLAYER,
	                         shown_name(ROLE_PLAYER, arrival->player, arrival->name.text));
}

void host_log(const struct caller *caller, const char *outcome)
{
	const char *connection = getenv("SSH_CONNECTION");
	const char *address = connection ? connection : "local";
	const struct marked_name name = name_for_log(caller);

	/* The name comes last, and holds no quote, so it cannot pass for another field. */
	log_line(LOG_INFO, "visit from %.*s key=\"%s\" command=\"%s\" %s name=\"%s\"",
	         (int)strcspn(address, " "), address, caller->visitor.fingerprint,
	         request_name(caller->request.kind), outcome, name.text);
}

void host_warn_of_hidden_keys(const struct host_options *options)
{
	if (getenv("SSH_CONNECTION") && !getenv("SSH_USER_AUTH") && !options->player)
		log_line(LOG_WARNING,
		         "sshd does not show visitors' keys, so everyone is a guest: set "
		         "'ExposeAuthInfo yes' in sshd_config, or give --player NAME");
}

bool host_look_up(const struct host_options *options, struct caller *caller, struct error *error)
{
	caller->looked_up = true;
	if (caller->known)
		caller->arrival = ledger_arrive(options->folder, &caller->visitor, error);
	if (caller->arrival.banned) {
		text_complain("sorry, this arcade's operator has banned you.");
		host_log(caller, "banned");
		return false;
	}
	if (caller->arrival.unchecked) {
		text_complain("sorry, your key cannot be checked just now. %s", error->text);
		host_log(caller, "failed");
		return false;
	}
	return true;
}

void host_start_store(const struct host_options *options, const struct caller *caller,
                      struct store *store)
{
	store_start_hosted(store, file_path(options->folder, "", ""),
	                   caller->known ? &caller->visitor : NULL, caller->arrival.home,
	                   options->max_saves);
	store->address = fair_share_address(getenv("SSH_CONNECTION"));
	store->public_address = options->address;
	store->most_watchers = options->max_watchers;
	store->most_rooms = options->max_rooms;
	store->most_recorded = (int64_t)options->max_recordings << 20;
}

/* These two return the word for the log if the visitor cannot stay, having told them why; else
 * NULL. */

static const char *admit_watcher(const struct host_options *options, struct store *store)
{
	if (options->max_watchers == 0) {
		text_complain("sorry, this arcade does not allow watching.");
		return "full";
	}
	if (!file_make_folder(options->folder) || access(options->folder, W_OK) != 0) {
		text_complain("cannot host in %s: %s", options->folder, strerror(errno));
		return "failed";
	}
	if (store->role == ROLE_PLAYER && !login_lock_watch(store))
		return "failed";
	if (!live_take_pass(store)) {
		text_complain(
			"sorry, there is no room for another watcher (%d watching). Please try again in a few minutes.",
			options->max_watchers);
		return "full";
	}
	return NULL;
}

static const char *admit_player(const struct host_options *options, struct caller *caller,
                                struct store *store)
{
	store_look_for_room(store);
	caller->known = store->role == ROLE_PLAYER;
	if (caller->known)
		store->name = caller->arrival.name;

	const struct occupant occupant = {!caller->known, caller->visitor.key, store->name};

	if (!slots_open(store)) {
		text_complain("cannot host in %s: %s", options->folder, strerror(errno));
		return "failed";
	}
	if (caller->known && !login_lock_claim(store))
		return "failed";
	if (!slots_take(store, options->max_players, &occupant)) {
		text_complain(
			"sorry, the arcade is full (%d playing). Please try again in a few minutes.",
			options->max_players);
		return "full";
	}
	return NULL;
}

bool host_admit(const struct host_options *options, struct caller *caller, struct store *store)
{
	struct error error = {""};

	if (strlen(options->folder) > LONGEST_FOLDER) {
		text_complain("cannot host: the folder's path is longer than %d bytes",
		              LONGEST_FOLDER);
		host_log(caller, "failed");
		return false;
	}
	/* First, so that a ban is either seen here or finds this visit to end. */
	if (caller->known &&
	    !login_lock_note_key(options->folder, bans_name(caller->visitor.fingerprint))) {
		host_log(caller, "failed");
		return false;
	}
	if (!host_look_up(options, caller, &error))
		return false;
	/* It may be a second key, and a folder made for it would part the player from their games.
	 */
	if (caller->arrival.unplaced) {
		caller->known = false;
		text_format(error.text, sizeof error.text,
		            "Playing as a guest, as the list of players cannot be read just now");
	}
	host_start_store(options, caller, store);

	const bool watching = caller->request.kind == REQUEST_WATCH;
	if (!watching)
		store->error = error;

	const char *refusal =
		watching ? admit_watcher(options, store) : admit_player(options, caller, store);
	host_log(caller, refusal ? refusal : "admitted");
	return !refusal;
}

void host_welcome(const char *folder, char *welcome, size_t size)
{
	const int file =
		open(file_path(folder, "/", "welcome").text, O_RDONLY | O_NONBLOCK | O_NOCTTY);
	char text[WELCOME_LIMIT + 1] = "";
	struct stat status;
	char *rest = NULL;

	welcome[0] = '\0';
	if (file < 0)
		return;
	const bool found = fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
	                   read(file, text, WELCOME_LIMIT) > 0;
	close(file);
	if (!found)
		return;
	const size_t mark = strlen(BYTE_ORDER_MARK);
	char *start = strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text;

	for (const char *word = strtok_r(start, BLANKS, &rest); word;
	     word = strtok_r(NULL, BLANKS, &rest))
		text_append(welcome, size, "%s%s", welcome[0] ? " " : "", word);
}
