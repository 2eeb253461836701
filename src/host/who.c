#include "host/who.h"

#include <errno.h>
#include <string.h>

#include "arena/rooms.h"
#include "base/charset.h"
#include "ledger/shown_name.h"
#include "ledger/transaction.h"
#include "presence/slots.h"

/* It is too long to be anyone's name. */
#define UNKNOWN "(someone else)"

/* The ledger is asked each time, since the operator can change a name during a visit. */
static struct marked_name name_of(struct ledger *ledger, const struct occupant *occupant)
{
	const struct visitor visitor = {.key = occupant->key, .name = occupant->name};

	if (occupant->guest)
		return shown_name_marked(ROLE_GUEST,
		                         shown_name(ROLE_GUEST, 0, occupant->name.text));
	if (!occupant->key.hex[0])
		return (struct marked_name){UNKNOWN};
	return shown_name_marked(ROLE_PLAYER, shown_name_of_player(ledger, &visitor));
}

static void print_room(const struct room_listing *room)
{
	const bool crew = room->mode == MODE_CREW;

	if (room->named)
		fputs("In a private room:", stderr);
	else
		fprintf(stderr, "%s %d:", crew ? "A crew, in wave" : "Rivals, in round",
		        (int)(crew ? room->wave : room->round));
	for (int32_t i = 0; i < room->people; i++) {
		fputs(i > 0 ? ", " : " ", stderr);
		charset_print_name(stderr, room->pilots[i].text);
	}
	fputc('\n', stderr);
}

static void print_rooms(const char *folder)
{
	static struct rooms rooms;
	struct store store;

	store_start_hosted(&store, file_path(folder, "", ""), NULL, (struct digest){""}, 0);
	rooms_list(&store, &rooms);
	for (int i = 0; i < rooms.count; i++)
		if (rooms.list[i].people > 0)
			print_room(&rooms.list[i]);
}

bool who_print(FILE *out, const char *folder)
{
	static struct occupants occupants;
	static struct marked_name names[SLOTS_MOST];
	struct error error = {""};
	struct ledger ledger;

	if (!slots_list(folder, &occupants)) {
		text_complain("cannot see who is playing in %s: %s", folder, strerror(errno));
		return false;
	}
	transaction_begin(&ledger, folder, LEDGER_READ, LEDGER_WHILE);
	for (int i = 0; i < occupants.count; i++)
		names[i] = name_of(&ledger, &occupants.list[i]);
	if (!transaction_end(&ledger, &error)) {
		text_complain("%s", error.text);
		return false;
	}
	/* Only now, so that a client that does not read cannot hold the ledger. */
	for (int i = 0; i < occupants.count; i++) {
		charset_print(out, names[i].text);
		fputc('\n', out);
	}
	if (occupants.count == 0)
		fputs("Nobody is playing.\n", stderr);
	fflush(out);
	print_rooms(folder);
	return true;
}
