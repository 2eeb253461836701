#include "host/linking.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/charset.h"
#include "host/homes.h"
#include "host/key_changes.h"
#include "ledger/links.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/transaction.h"
#include "presence/login_lock.h"
#include "saves/saves.h"

static const char *const refusals[] = {
	[LINK_WRONG] = "that code is wrong, used or out of date. Run `link` for a new one.",
	[LINK_SAME_PLAYER] = "this key is that player's already. Use the code with your other key.",
	[LINK_TOO_MANY_KEYS] = "that would give one player more than 16 keys.",
};

_Static_assert(KEYS_MOST == 16, "as the refusal says");

static bool refuse(const struct caller *caller, const char *why)
{
	text_complain("%s", why);
	host_log(caller, "refused");
	return false;
}

static bool has_key(const struct host_options *options, struct caller *caller)
{
	struct error error = {""};

	if (!caller->known)
		return refuse(caller, "you came without an SSH key, and that command needs one.");
	return host_look_up(options, caller, &error) &&
	       (!error.text[0] || refuse(caller, error.text));
}

/* Ends a transaction in which the caller's player was looked for. */
static bool found_player(struct ledger *ledger, const struct caller *caller, int64_t player)
{
	struct error error = {""};

	if (!transaction_end(ledger, &error))
		return refuse(caller, error.text);
	return player != 0 ||
	       refuse(caller, "this key has no player yet. Play a game first, or use the key that "
	                      "you play with.");
}

bool linking_offer(FILE *out, const struct host_options *options, struct caller *caller)
{
	struct link_code code = {""};
	struct ledger ledger;

	if (!has_key(options, caller))
		return false;
	transaction_begin(&ledger, options->folder, LEDGER_WRITE, LEDGER_WHILE);
	const int64_t player = players_find_visitor(&ledger, &caller->visitor);
	if (player != 0)
		code = links_offer(&ledger, player, time(NULL));
	if (!found_player(&ledger, caller, player))
		return false;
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
	const char *why = refusals[links_try(&ledger, &caller->visitor, code, time(NULL), &player)];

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

/* What a link would do. */
struct proposal {
	struct member giver, joiner; /* of the code, and of the caller's key if it has a player */
	struct key_rows givers_keys;
	struct link_token token;
};

static bool check_code(const char *folder, const struct caller *caller, struct link_code code,
                       struct proposal *proposal)
{
	struct error error = {""};
	struct ledger ledger;
	int64_t player = 0;

	transaction_begin(&ledger, folder, LEDGER_REPORT, LEDGER_WHILE);
	const enum link_verdict verdict =
		links_try(&ledger, &caller->visitor, code, time(NULL), &player);

	proposal->giver = roster_member(&ledger, player);
	proposal->joiner = roster_member(&ledger, players_find_visitor(&ledger, &caller->visitor));
	proposal->givers_keys = keys_to_show(&ledger, player);
	proposal->token = links_token(&ledger, caller->visitor.key, code);
	if (!transaction_end(&ledger, &error))
		return refuse(caller, error.text);
	return verdict == LINK_GOOD || refuse(caller, refusals[verdict]);
}

static void warn(const struct caller *caller, struct link_code code,
                 const struct proposal *proposal, int saves)
{
	const struct member *joiner = &proposal->joiner;

	text_complain("nothing is linked yet, since this key has things to lose.");
	fputs("\nThat code is from ", stderr);
	charset_print(stderr, proposal->giver.name.text);
	fputs(", who has these keys:\n\n", stderr);
	for (int i = 0; i < proposal->givers_keys.count; i++) {
		fputs("  ", stderr);
		charset_print(stderr, proposal->givers_keys.list[i].fingerprint);
		fputc('\n', stderr);
	}
	fputs("\nWhoever holds them would gain, for good, all that is ", stderr);
	charset_print(stderr, joiner->player ? joiner->name.text : "this key");
	fprintf(stderr,
	        "'s:\nfinished games (%" PRId64 "), saved games (%d), rounds, name and settings.\n"
	        "They could play as you, and shut your keys out.\n\n"
	        "If someone else gave you the code, stop here. If you got it yourself, run:\n\n"
	        "  ssh HOST link %s " REQUEST_CONFIRM " %s\n",
	        joiner->games, saves, code.text, proposal->token.text);
	host_log(caller, "refused");
}

static bool has_consent(const char *folder, const struct caller *caller, struct link_code code,
                        const struct proposal *proposal)
{
	const struct path home = homes_path(folder, caller->arrival.home.hex);
	const char *token = caller->request.token;

	if (proposal->joiner.player == 0 && access(home.text, F_OK) != 0)
		return true;
	if (token[0] && text_same_word(token, proposal->token.text))
		return true;
	warn(caller, code, proposal, saves_glance(home.text).count);
	return false;
}

bool linking_join(FILE *out, const struct host_options *options, struct caller *caller)
{
	const char *folder = options->folder;
	struct proposal proposal;
	struct link_code code;

	if (!links_read_code(caller->request.operand, &code))
		return refuse(
			caller,
			"a code has sixteen letters and digits, such as 7K2M-X9QD-40TB-HW6E.");
	if (!has_key(options, caller) || !check_code(folder, caller, code, &proposal))
		return false;
	struct member member = proposal.giver;

	/* As for a certificate that the ledger knows only by the digest of the whole of it. */
	if (strcmp(caller->arrival.home.hex, member.home.hex) == 0)
		return refuse(caller, refusals[LINK_SAME_PLAYER]);
	if (!has_consent(folder, caller, code, &proposal))
		return false;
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

bool linking_list(FILE *out, const struct host_options *options, struct caller *caller)
{
	struct ledger ledger;

	if (!has_key(options, caller))
		return false;
	transaction_begin(&ledger, options->folder, LEDGER_READ, LEDGER_WHILE);
	const int64_t player = players_find_visitor(&ledger, &caller->visitor);
	const struct key_rows keys = keys_to_show(&ledger, player);

	if (!found_player(&ledger, caller, player))
		return false;
	for (int i = 0; i < keys.count; i++) {
		const char *fingerprint = keys.list[i].fingerprint;

		charset_print(out, fingerprint);
		fputs(strcmp(fingerprint, caller->visitor.fingerprint) == 0 ? "  (this key)\n"
		                                                            : "\n",
		      out);
	}
	host_log(caller, "answered");
	return true;
}

bool linking_remove(FILE *out, const struct host_options *options, struct caller *caller)
{
	const char *fingerprint = caller->request.operand;
	struct error error = {""};
	struct ledger ledger;

	if (!has_key(options, caller))
		return false;
	if (strcmp(fingerprint, caller->visitor.fingerprint) == 0)
		return refuse(caller, "that is the key that you came with. Remove it with another, "
		                      "so that you are sure to have one that works.");
	transaction_begin(&ledger, options->folder, LEDGER_WRITE, LEDGER_WHILE);
	const int64_t player = players_find_visitor(&ledger, &caller->visitor);

	/* Or the caller's own row might be among those with no fingerprint. */
	if (player != 0)
		keys_put(&ledger, &caller->visitor, player);
	if (!found_player(&ledger, caller, player))
		return false;
	if (!key_changes_remove(options->folder, player, fingerprint, &error))
		return refuse(caller, error.text);
	fputs("That key is no longer yours.\n", out);
	host_log(caller, "unlinked");
	return true;
}
