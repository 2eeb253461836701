#include "host/linking.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "base/charset.h"
#include "host/homes.h"
#include "ledger/links.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/transaction.h"
#include "presence/login_lock.h"

static const char *const refusals[] = {
	[LINK_WRONG] = "that code is wrong, used or out of date. Run `link` for a new one.",
	[LINK_KEY_GUESSED_OUT] = "too many wrong codes from this key. Try again in ten minutes.",
	[LINK_HOST_GUESSED_OUT] = "too many wrong codes on this host. Try again in ten minutes.",
	[LINK_SAME_PLAYER] = "this key is that player's already. Use the code with your other key.",
	[LINK_TOO_MANY_KEYS] = "that would give one player more than 16 keys.",
};

_Static_assert(LINKS_MINUTES == 10 && LINKS_MOST_KEYS == 16, "as the refusals say");

static bool refuse(const struct caller *caller, const char *why)
{
	text_complain("%s", why);
	host_log(caller, "refused");
	return false;
}

static bool may_link(const struct host_options *options, struct caller *caller)
{
	struct error error = {""};

	if (!caller->known)
		return refuse(caller, "you came without an SSH key, so there is none to link.");
	if (!host_look_up(options, caller, &error))
		return false;
	/* Without an answer from the ledger, a ban would go unseen. */
	return !error.text[0] || refuse(caller, error.text);
}

bool linking_offer(FILE *out, const struct host_options *options, struct caller *caller)
{
	struct error error = {""};
	struct link_code code = {""};
	struct ledger ledger;

	if (!may_link(options, caller))
		return false;
	transaction_begin(&ledger, options->folder, LEDGER_WRITE, LEDGER_WHILE);
	const int64_t player = players_find(&ledger, caller->visitor.key);
	if (player != 0)
		code = links_offer(&ledger, player, time(NULL));
	if (!transaction_end(&ledger, &error))
		return refuse(caller, error.text);
	if (player == 0)
		return refuse(caller,
		              "this key has no player yet. Play a game first, or run `link` "
		              "with the key that you play with.");
	fprintf(out,
	        "Within %d minutes, run this with your other key:\n\n  ssh HOST link %s\n\n"
	        "It works once. Keep it to yourself: whoever uses it plays as you.\n",
	        LINKS_MINUTES, code.text);
	host_log(caller, "offered");
	return true;
}

/* Uses the code if it is good, having moved the saves. Should the commit then fail, they are with
 * the player whom the caller has a code for, and a second try finishes the job. */
static bool join(const char *folder, const struct caller *caller, struct link_code code,
                 struct member *member)
{
	struct error error = {""};
	struct ledger ledger;
	int64_t player = 0;
	char unmoved[256];

	transaction_begin(&ledger, folder, LEDGER_WRITE, LEDGER_WHILE);
	const char *why =
		refusals[links_try(&ledger, caller->visitor.key, code, time(NULL), &player)];

	if (!why && !homes_move(folder, caller->arrival.home, member->home)) {
		text_format(unmoved, sizeof unmoved, "cannot move this key's saved games: %s",
		            strerror(errno));
		why = unmoved;
	}
	if (!why)
		links_join(&ledger, &caller->visitor, player);
	*member = roster_member(&ledger, player);
	if (!transaction_end(&ledger, &error))
		why = error.text;
	return !why || refuse(caller, why);
}

static bool check_code(const char *folder, const struct caller *caller, struct link_code code,
                       struct member *member)
{
	struct error error = {""};
	struct ledger ledger;
	int64_t player = 0;

	transaction_begin(&ledger, folder, LEDGER_WRITE, LEDGER_WHILE);
	const enum link_verdict verdict =
		links_try(&ledger, caller->visitor.key, code, time(NULL), &player);

	*member = roster_member(&ledger, player);
	if (!transaction_end(&ledger, &error))
		return refuse(caller, error.text);
	return verdict == LINK_GOOD || refuse(caller, refusals[verdict]);
}

bool linking_join(FILE *out, const struct host_options *options, struct caller *caller)
{
	const char *folder = options->folder;
	struct link_code code;
	struct member member;

	if (!links_read_code(caller->request.code, &code))
		return refuse(caller, "a code has eight letters and digits, such as 7K2M-X9QD.");
	if (!may_link(options, caller) || !check_code(folder, caller, code, &member))
		return false;
	/* As for a certificate that the ledger knows only by its digest from release 1.0. */
	if (strcmp(caller->arrival.home.hex, member.home.hex) == 0)
		return refuse(caller, refusals[LINK_SAME_PLAYER]);
	/* Between transactions, since a visit needs the ledger to end. */
	if (!login_lock_end(folder, caller->arrival.home))
		return refuse(caller,
		              "this key is still playing. Leave that game, then link again.");
	if (homes_clash(folder, caller->arrival.home, member.home))
		return refuse(
			caller,
			"both keys have a saved game, and one would be lost. Finish either game, then link again.");
	if (!join(folder, caller, code, &member))
		return false;
	homes_remove(folder, caller->arrival.home.hex);
	fputs("This key now plays as ", out);
	charset_print(out, member.name.text);
	fputs(".\n", out);
	caller->arrival.name = member.name;
	host_log(caller, "linked");
	return true;
}
