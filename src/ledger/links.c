#include "ledger/links.h"

#include <string.h>

#include "ledger/games.h"
#include "ledger/players.h"

enum {
	LIFE = LINKS_MINUTES * 60,
	DASH_AT = 4,
	CODE_LENGTH = sizeof(struct link_code) - 1,
};

/* Crockford's base 32, which has no letter that looks like a digit. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* What lies further ahead than its life was made before the clock was put back. */
static void forget_the_old(struct ledger *ledger, int64_t now)
{
	sql_run(ledger, "DELETE FROM codes WHERE expires NOT BETWEEN ? AND ?",
	        VALUES(NUMBER(now + 1), NUMBER(now + LIFE + 60)));
	sql_run(ledger, "DELETE FROM guesses WHERE expires NOT BETWEEN ? AND ?",
	        VALUES(NUMBER(now + 1), NUMBER(now + LIFE + 60)));
}

struct link_code links_offer(struct ledger *ledger, int64_t player, int64_t now)
{
	struct link_code code = {""};
	uint8_t noise[CODE_LENGTH];

	sqlite3_randomness(sizeof noise, noise);
	for (size_t i = 0; i < CODE_LENGTH; i++)
		code.text[i] = digits[noise[i] % (sizeof digits - 1)];
	code.text[DASH_AT] = '-';
	forget_the_old(ledger, now);
	sql_run(ledger, "DELETE FROM codes WHERE player = ?", VALUES(NUMBER(player)));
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
		if (length == DASH_AT)
			code->text[length++] = '-';
		code->text[length++] = digit_meant(*typed);
	}
	return length == CODE_LENGTH;
}

static int64_t count_keys(struct ledger *ledger, int64_t player)
{
	return sql_number(ledger, "SELECT count(*) FROM keys WHERE player = ?",
	                  VALUES(NUMBER(player)));
}

enum link_verdict links_try(struct ledger *ledger, struct digest key, struct link_code code,
                            int64_t now, int64_t *player)
{
	forget_the_old(ledger, now);
	if (sql_number(ledger, "SELECT count(*) FROM guesses WHERE digest = ?",
	               VALUES(TEXT(key.hex))) >= LINKS_KEY_GUESSES)
		return LINK_KEY_GUESSED_OUT;
	if (sql_number(ledger, "SELECT count(*) FROM guesses", NO_VALUES) >= LINKS_HOST_GUESSES)
		return LINK_HOST_GUESSED_OUT;
	*player = sql_number(ledger,
	                     "SELECT id FROM codes JOIN players ON id = player"
	                     " WHERE code = ? AND NOT banned",
	                     VALUES(TEXT(code.text)));
	if (*player == 0) {
		sql_run(ledger, "INSERT INTO guesses (digest, expires) VALUES (?, ?)",
		        VALUES(TEXT(key.hex), NUMBER(now + LIFE)));
		return LINK_WRONG;
	}
	const int64_t joiner = players_find(ledger, key);
	if (joiner == *player)
		return LINK_SAME_PLAYER;

	const int64_t more = joiner == 0 ? 1 : count_keys(ledger, joiner);
	return count_keys(ledger, *player) + more > LINKS_MOST_KEYS ? LINK_TOO_MANY_KEYS
	                                                            : LINK_GOOD;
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
	players_offer_name(ledger, into, name);
	games_relist(ledger, into);
}

void links_join(struct ledger *ledger, const struct visitor *visitor, int64_t player)
{
	const int64_t joiner = players_find(ledger, visitor->key);

	if (joiner != 0)
		merge(ledger, joiner, player);
	sql_run(ledger,
	        "INSERT OR REPLACE INTO keys (digest, player, fingerprint) VALUES (?, ?, ?)",
	        VALUES(TEXT(visitor->key.hex), NUMBER(player), TEXT(visitor->fingerprint)));
	sql_run(ledger, "DELETE FROM codes WHERE player = ?", VALUES(NUMBER(player)));
}
