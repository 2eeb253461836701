#include "host/arcade.h"

#include "host/host.h"
#include "host/identity.h"
#include "store/ledger/ledger.h"

struct store arcade_store(const char *player)
{
	struct visitor visitor;
	struct store store;
	const bool known = identity_find(player, NULL, &visitor);

	store_start_hosted(&store, file_path("arcade", "", ""), known ? &visitor : NULL,
	                   visitor.key, HOST_MAX_SAVES);
	return store;
}

struct path arcade_home(const char *player)
{
	return arcade_store(player).own;
}

void arcade_enter(const char *player, int64_t game, int32_t points)
{
	struct store store = arcade_store(player);
	const struct result result = result_of(fixture_game(game, points), &store, name_from(""));
	struct standing standing;

	store_make_home(&store);
	ck_assert_msg(records_enter(&store, &result, &standing), "%s", store.trouble.text);
}

const struct outcome *arcade_ask(const char *player, const char *command)
{
	char line[256];

	text_format(line, sizeof line, "SSH_ORIGINAL_COMMAND='%s' " ARCADE_HOST "%s%s", command,
	            player ? "--player " : "", player ? player : "");
	return scratch_run(line);
}

const struct outcome *arcade_admin(const char *command)
{
	return scratch_run(file_path(ARCADE_HOST, "--admin ", command).text);
}

int64_t arcade_sql(const char *sql)
{
	struct trouble trouble = {""};
	struct ledger ledger;

	ledger_open(&ledger, "arcade", LEDGER_WRITE, LEDGER_WHILE, &trouble);
	const int64_t number = ledger_number(&ledger, sql, NO_VALUES);
	ck_assert_msg(ledger_close(&ledger), "%s", trouble.text);
	return number;
}
