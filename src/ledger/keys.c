#include "ledger/keys.h"

#define SHOWN "coalesce(nullif(fingerprint, ''), '" KEYS_UNKNOWN "')"

static struct key_rows read_rows(struct ledger *ledger, const char *sql, int64_t player)
{
	struct key_rows keys = {.count = 0};
	sqlite3_stmt *query =
		sql_query(ledger, sql, VALUES(NUMBER(player), NUMBER(COUNT_OF(keys.list))));

	while (sql_next(ledger, query)) {
		struct key_row *key = &keys.list[keys.count++];

		sha256_read(sql_text(query, 0), &key->digest);
		text_copy_safe(key->fingerprint, sizeof key->fingerprint, sql_text(query, 1));
	}
	return keys;
}

struct key_rows keys_of(struct ledger *ledger, int64_t player)
{
	return read_rows(ledger,
	                 "SELECT digest, " SHOWN " FROM keys WHERE player = ?"
	                 " ORDER BY fingerprint LIMIT ?",
	                 player);
}

struct key_rows keys_to_show(struct ledger *ledger, int64_t player)
{
	return read_rows(ledger,
	                 "SELECT digest, " SHOWN " FROM keys WHERE player = ?"
	                 " GROUP BY fingerprint ORDER BY fingerprint LIMIT ?",
	                 player);
}

void keys_put(struct ledger *ledger, const struct visitor *visitor, int64_t player)
{
	sql_run(ledger, "REPLACE INTO keys (digest, player, fingerprint) VALUES (?, ?, ?)",
	        VALUES(TEXT(visitor->key.hex), NUMBER(player), TEXT(visitor->fingerprint)));
	/* So that the two rows are listed, banned and removed as one. */
	sql_run(ledger, "UPDATE keys SET fingerprint = ? WHERE digest = ? AND player = ?",
	        VALUES(TEXT(visitor->fingerprint), TEXT(visitor->former.hex), NUMBER(player)));
}

void keys_remove(struct ledger *ledger, int64_t player, const char *fingerprint)
{
	/* A recording can still be under a key that has since been linked. */
	sql_run(ledger,
	        "UPDATE recordings SET owner = (SELECT home FROM players WHERE id = ?1)"
	        " WHERE owner IN (SELECT digest FROM keys WHERE player = ?1)",
	        VALUES(NUMBER(player)));
	sql_run(ledger, "DELETE FROM codes WHERE player = ?", VALUES(NUMBER(player)));
	sql_run(ledger, "DELETE FROM keys WHERE player = ? AND " SHOWN " = ?",
	        VALUES(NUMBER(player), TEXT(fingerprint)));
}

void keys_set_home(struct ledger *ledger, int64_t player, struct digest home)
{
	sql_run(ledger,
	        "UPDATE recordings SET owner = ? WHERE owner = (SELECT home FROM players WHERE id = ?)",
	        VALUES(TEXT(home.hex), NUMBER(player)));
	sql_run(ledger, "UPDATE players SET home = ? WHERE id = ?",
	        VALUES(TEXT(home.hex), NUMBER(player)));
}
