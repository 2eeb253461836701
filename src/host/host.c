#include "host/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/identity.h"

/* An earlier visit saves, and then takes at most a second to leave its terminal. */
#define HANDOVER_WAIT MSEC(3000)

static const struct {
	const char *word, *usage, *purpose;
} requests[REQUEST_UNKNOWN] = {
	[REQUEST_TITLE] = {"", "ssh HOST", "play"},
	[REQUEST_DAILY] = {"daily", "ssh -t HOST daily", "play today's game"},
	[REQUEST_SCORES] = {"scores", "ssh HOST scores", "print the high scores"},
};

enum request host_request(const char *command)
{
	for (int request = 0; request < REQUEST_UNKNOWN; request++)
		if (text_same_word(command ? command : "", requests[request].word))
			return (enum request)request;
	return REQUEST_UNKNOWN;
}

void host_print_requests(FILE *out)
{
	fputs("This is a Starshrike arcade. It knows only these commands:\n", out);
	for (int request = 0; request < REQUEST_UNKNOWN; request++)
		fprintf(out, "  %-20s%s\n", requests[request].usage, requests[request].purpose);
}

static int open_lock_file(const char *folder, const char *name)
{
	return open(file_path(folder, "/", name).text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
}

/* A seat is a locked byte, so the kernel frees it however its process ends. */
static bool take_seat(int seats, int32_t count)
{
	for (off_t seat = 0; seat < count; seat++)
		if (file_lock_byte(seats, seat, 0))
			return true;
	return false;
}

/* Holds the visit lock for the life of the process.
 * A visit whose link died silently still holds its seat and its newest progress. Asking it to end
 * makes it save and leave. If it will not, the store still keeps the two apart. */
static void claim_visit(const char *own)
{
	const int visit = open_lock_file(own, "visit.lock");
	struct flock holder = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};

	if (visit < 0)
		return;
	if (fcntl(visit, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_pid > 0)
		kill(holder.l_pid, SIGTERM);
	file_lock_byte(visit, 0, clock_now() + HANDOVER_WAIT);
}

static int32_t count_entries(const char *path)
{
	DIR *folder = opendir(path);
	int32_t count = 0;

	if (!folder)
		return 0;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
		count += entry->d_name[0] != '.';
	closedir(folder);
	return count;
}

/* Returns why not, or NULL. */
static const char *register_player(const struct host_options *options, const char *own)
{
	const struct path players = file_path(options->folder, "/", "players");
	const int lock = file_lock(file_path(players.text, "", ".lock").text);
	const char *refusal = NULL;

	if (lock < 0)
		return strerror(errno);
	if (count_entries(players.text) >= options->max_saves)
		refusal = "this host has no room for more";
	else if (!file_make_folder(own))
		refusal = strerror(errno);
	close(lock);
	return refusal;
}

bool host_admit(const struct host_options *options, struct store *store)
{
	const int seats = file_make_folder(options->folder)
	                          ? open_lock_file(options->folder, "seats.lock")
	                          : -1;
	struct digest identity;

	if (seats < 0) {
		text_complain("cannot host in %s: %s", options->folder, strerror(errno));
		return false;
	}
	const bool known = identity_find(options->player, getenv("SSH_USER_AUTH"), &identity);
	const struct path own =
		file_path(known ? options->folder : "", "/players/", known ? identity.hex : "");
	const bool returning = known && access(own.text, F_OK) == 0;

	if (returning)
		claim_visit(own.text);
	if (!take_seat(seats, options->max_players)) {
		text_complain(
			"sorry, every seat is taken (%d playing). Please try again in a few minutes.",
			options->max_players);
		return false;
	}
	const char *refusal = known && !returning ? register_player(options, own.text) : NULL;
	const bool guest = !known || refusal;

	store_start(store, file_path(options->folder, "", ""), guest ? file_path("", "", "") : own,
	            guest);
	if (refusal)
		text_format(store->trouble.text, sizeof store->trouble.text,
		            "Playing as a guest, with no saved game: %s", refusal);
	else if (known && !returning)
		claim_visit(own.text);
	return true;
}
