#include "ledger/links.h"

#include <string.h>

#include "ledger/bans.h"
#include "ledger/games.h"
#include "ledger/players.h"

enum {
	LIFE = LINKS_MINUTES * 60,
	GROUP = 5, /* four digits and a dash */
	CODE_LENGTH = sizeof(struct link_code) - 1,
};

/* Crockford's base 32, which has no letter that looks like a digit. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static bool is_dash(size_t at)
{
	return at % GROUP == GROUP - 1;
}

struct link_code links_offer(struct ledger *ledger, int64_t player, int64_t now)
{
	struct link_code code = {""};
	uint8_t noise[CODE_LENGTH];

	sqlite3_randomness(sizeof noise, noise);
	for (size_t i = 0; i < CODE_LENGTH; i++)
		code.text[i] = (char)(is_dash(i) ? '-' : digits[noise[i] % (sizeof digits - 1)]);
	sql_run(ledger, "INSERT OR IGNORE INTO notes VALUES ('link secret', hex(randomblob(16)))",
	        NO_VALUES);
	sql_run(ledger, "DELETE FROM codes WHERE player = ? OR expires <= ?",
	        VALUES(NUMBER(player), NUMBER(now)));
	sql_run(ledger, "INSERT INTO codes (code, player, expires) VALUES (?, ?, ?)",
	        VALUES(TEXT(code.text), NUMBER(player), NUMBER(now + LIFE)));
	return code;
}

static char digit_meant(char typed)
{
	const uint32_t capital = text_capital((unsigned char)typed);

	if (capital == 'O')
		return '0';
	if (capital == 'I' || capital == 'L')
		return '1';
	return (char)(capital < 0x80 ? capital : '?');
}

bool links_read_code(const char *typed, struct link_code *code)
{
	size_t length = 0;

	*code = (struct link_code){""};
	for (; *typed; typed++) {
		if (*typed == ' ' || *typed == '-')
			continue;
		if (length == CODE_LENGTH || !strchr(digits, digit_meant(*typed)))
			return false;
		if (is_dash(length))
			code->text[length++] = '-';
		code->text[length++] = digit_meant(*typed);
	}
	return length == CODE_LENGTH;
}

enum link_verdict links_try(struct ledger *ledger, const struct visitor *visitor,
                            struct link_code code, int64_t now, int64_t *player)
{
	/* What lies further ahead than its life was made before the clock was put back. */
	*player = sql_number(ledger,
	                     "SELECT player FROM codes WHERE code = ? AND expires BETWEEN ? AND ?",
	                     VALUES(TEXT(code.text), NUMBER(now + 1), NUMBER(now + LIFE + 60)));
	if (*player == 0 || bans_has_player(ledger, *player))
		return LINK_WRONG;

	const int64_t joiner = players_find_visitor(ledger, visitor);
	if (joiner == *player)
		return LINK_SAME_PLAYER;

	const int more = joiner == 0 ? 1 : keys_of(ledger, joiner).count;
	return keys_of(ledger, *player).count + more > KEYS_MOST ? LINK_TOO_MANY_KEYS : LINK_GOOD;
}

struct link_token links_token(struct ledger *ledger, struct digest key, struct link_code code)
{
	sqlite3_stmt *query =
		sql_query(ledger, "SELECT ? || ? || value FROM notes WHERE name = 'link secret'",
	                  VALUES(TEXT(key.hex), TEXT(code.text)));
	struct link_token token = {""};

	while (sql_next(ledger, query)) {
		const char *text = sql_text(query, 0);

		text_copy_safe(token.text, sizeof token.text, sha256(text, strlen(text)).hex);
	}
	return token;
}

static void merge(struct ledger *ledger, int64_t from, int64_t into)
{
	const struct name name = players_name(ledger, from);

	sql_run(ledger, "UPDATE keys SET player = ? WHERE player = ?",
	        VALUES(NUMBER(into), NUMBER(from)));
	sql_run(ledger, "UPDATE games SET player = ? WHERE player = ?",
	        VALUES(NUMBER(into), NUMBER(from)));
	sql_run(ledger, "UPDATE pilots SET player = ? WHERE player = ?",
	        VALUES(NUMBER(into), NUMBER(from)));
	sql_run(ledger, "DELETE FROM codes WHERE player = ?", VALUES(NUMBER(from)));
	sql_run(ledger, "DELETE FROM players WHERE id = ?", VALUES(NUMBER(from)));
	players_inherit_name(ledger, into, name);
	games_relist(ledger, into);
}

void links_join(struct ledger *ledger, const struct visitor *visitor, int64_t player)
{
	const int64_t joiner = players_find_visitor(ledger, visitor);

	if (joiner != 0)
		merge(ledger, joiner, player);
	keys_put(ledger, visitor, player);
	sql_run(ledger, "DELETE FROM codes WHERE player = ?", VALUES(NUMBER(player)));
}
