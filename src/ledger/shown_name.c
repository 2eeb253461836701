#include "ledger/shown_name.h"

#include "ledger/players.h"

struct name shown_name(enum role role, int64_t player, const char *name)
{
	static const char *const nameless[] = {
		[ROLE_LOCAL] = "Player", [ROLE_PLAYER] = "Newcomer", [ROLE_GUEST] = "Guest"};

	if (player != 0)
		return players_shown_name(player, name);
	return name_from(name[0] ? name : nameless[role]);
}

struct name shown_name_of_player(struct ledger *ledger, const struct visitor *visitor)
{
	const int64_t player = players_find_visitor(ledger, visitor);

	if (player == 0 && players_may_use(ledger, 0, visitor->name))
		return shown_name(ROLE_PLAYER, 0, visitor->name.text);
	return shown_name(ROLE_PLAYER, player, players_name(ledger, player).text);
}

struct marked_name shown_name_marked(enum role role, struct name name)
{
	return scores_marked_name(&(struct score){.name = name, .guest = role == ROLE_GUEST});
}

enum name_match shown_name_match(const char *shown, const char *typed)
{
	const bool guest = shown[0] == GUEST_MARK[0];
	const bool marked = typed[0] == GUEST_MARK[0];
	const struct name wanted = name_from(typed + marked);

	if (!wanted.text[0] || (marked && !guest) || !name_same(name_from(shown + guest), wanted))
		return MATCH_NONE;
	return marked == guest ? MATCH_WHOLE : MATCH_BUT_FOR_MARK;
}
