#include "ui/widgets/invitation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
	USUAL_PORT = 22
};

/* What the operator has not given is taken from where this visitor reached the host, which its own
 * name for itself may not do. */
static struct address public_address(struct address given)
{
	const char *connection = getenv("SSH_CONNECTION");
	struct address address = {"", USUAL_PORT};
	char port[8];
	const int found =
		connection ? sscanf(connection, "%*s %*s %99s %7[0-9]", address.host, port) : 0;

	if (found < 1)
		gethostname(address.host, sizeof address.host - 1);
	if (found == 2)
		address.port = (uint16_t)strtol(port, NULL, 10);
	if (given.host[0])
		memcpy(address.host, given.host, sizeof address.host);
	if (given.port)
		address.port = given.port;
	return address;
}

static bool is_plain(const char *word)
{
	for (; *word; word++)
		if (!(*word & 0x80) && !strchr("abcdefghijklmnopqrstuvwxyz0123456789@._:-",
		                               (int)text_fold((unsigned char)*word)))
			return false;
	return true;
}

/* Double quotes where they will do, since Windows knows no others. The host reads what ssh sends
 * with no shell, so once is enough. */
static void add_quoted(char *line, size_t size, const char *word)
{
	if (!strpbrk(word, "$`\\!\"")) {
		text_append(line, size, is_plain(word) ? "%s" : "\"%s\"", word);
		return;
	}
	text_append(line, size, "'");
	while (*word) {
		char character[TEXT_LONGEST_CHARACTER + 1];
		/* In fish, a backslash means something even between single quotes. */
		const bool outside = *word == '\'' || *word == '\\';

		text_encode(text_next(&word), character);
		text_append(line, size, outside ? "'\\%s'" : "%s", character);
	}
	text_append(line, size, "'");
}

static void write_ssh(char *line, size_t size, struct address address, enum mode mode)
{
	const char *account = getenv("USER"); /* as they logged in: an id can have several names */
	char target[sizeof address.host + 64];

	text_format(line, size, "ssh -t ");
	if (address.port != USUAL_PORT)
		text_append(line, size, "-p %d ", address.port);
	text_format(target, sizeof target, "%s%s%s", account ? account : "", account ? "@" : "",
	            address.host);
	add_quoted(line, size, target);
	text_append(line, size, " %s", mode_name((int32_t)mode));
}

struct invitation invitation_to(const struct store *store, enum mode mode, const char *room)
{
	struct invitation line = {"", ""};
	const bool local = store->role == ROLE_LOCAL;
	/* As a word of its own, it would be taken for an option. */
	const bool attached = local && room[0] == '-';

	if (local)
		text_format(line.command, sizeof line.command, "starshrike%s%s",
		            mode == MODE_RIVALS ? " --mode rivals" : "",
		            attached ? "" : " --arena");
	else
		write_ssh(line.command, sizeof line.command, public_address(store->public_address),
		          mode);
	text_format(line.room, sizeof line.room, "%s", attached ? "--arena=" : "");
	add_quoted(line.room, sizeof line.room, room);
	return line;
}
