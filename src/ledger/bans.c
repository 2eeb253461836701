#include "ledger/bans.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* It is there once every ban in the ledger has its files. */
#define MARKER "complete"

static struct path path_of(const char *folder, const char *name)
{
	return file_path(name[0] ? folder : "", "/" BANS_FOLDER "/", name);
}

static bool exists(const char *folder, const char *name)
{
	return access(path_of(folder, name).text, F_OK) == 0;
}

struct digest bans_name(const char *fingerprint)
{
	return sha256(fingerprint, strlen(fingerprint));
}

/* A ban is filed under the key's digest too, since a row may lack its fingerprint. Either name is
 * empty if it is not known. */
static struct digest name_of(const struct key_row *key)
{
	return strcmp(key->fingerprint, KEYS_UNKNOWN) == 0 ? (struct digest){""}
	                                                   : bans_name(key->fingerprint);
}

bool bans_has_key(const char *folder, const struct visitor *visitor)
{
	return exists(folder, bans_name(visitor->fingerprint).hex) ||
	       exists(folder, visitor->key.hex) || exists(folder, visitor->former.hex);
}

bool bans_has_player(struct ledger *ledger, int64_t player)
{
	const struct key_rows keys = keys_of(ledger, player);

	for (int i = 0; i < keys.count; i++)
		if (exists(ledger->folder.text, name_of(&keys.list[i]).hex) ||
		    exists(ledger->folder.text, keys.list[i].digest.hex))
			return true;
	return sql_number(ledger, "SELECT banned FROM players WHERE id = ?",
	                  VALUES(NUMBER(player))) != 0;
}

/* The file is what counts. Its text is for the operator, and a full disk may leave it out. */
static bool add_file(const char *folder, const char *name, const char *text)
{
	const struct path bans = file_path(folder, "/", BANS_FOLDER);
	const int file =
		file_make_folder(bans.text) ? file_open_or_create(path_of(folder, name).text) : -1;

	if (file < 0)
		return false;
	if (text)
		dprintf(file, "%s\n", text);
	close(file);
	file_sync_folder(bans.text);
	return true;
}

bool bans_add(const char *folder, const struct key_rows *keys)
{
	for (const struct key_row *key = keys->list; key < keys->list + keys->count; key++) {
		const struct digest names[] = {name_of(key), key->digest};

		for (size_t i = 0; i < COUNT_OF(names); i++)
			if (names[i].hex[0] && !add_file(folder, names[i].hex, key->fingerprint))
				return false;
	}
	return true;
}

static struct ban read_ban(const char *folder, struct digest file)
{
	struct ban ban = {.file = file};
	struct file_text text;

	if (file_read(path_of(folder, file.hex).text, FINGERPRINT_SIZE, &text)) {
		const char *end = memchr(text.data, '\n', text.length);

		if (end)
			text_format(ban.key, sizeof ban.key, "%.*s", (int)(end - text.data),
			            text.data);
		free(text.data);
	}
	if (!ban.key[0] || strcmp(ban.key, KEYS_UNKNOWN) == 0)
		text_copy_safe(ban.key, sizeof ban.key, file.hex);
	return ban;
}

static int by_key(const void *first, const void *second)
{
	return strcmp(((const struct ban *)first)->key, ((const struct ban *)second)->key);
}

static bool append(struct bans *bans, struct ban ban)
{
	struct ban *longer = realloc(bans->list, (bans->count + 1) * sizeof *longer);

	if (!longer) {
		free(bans->list);
		*bans = (struct bans){0};
		return false;
	}
	bans->list = longer;
	bans->list[bans->count++] = ban;
	return true;
}

bool bans_list(const char *folder, struct bans *bans)
{
	DIR *files = opendir(file_path(folder, "/", BANS_FOLDER).text);
	struct digest file;
	bool whole = true;

	*bans = (struct bans){0};
	if (!files)
		return errno == ENOENT;
	for (const struct dirent *entry; whole && (entry = readdir(files));)
		if (sha256_read(entry->d_name, &file))
			whole = append(bans, read_ban(folder, file));
	closedir(files);
	if (bans->count > 0)
		qsort(bans->list, bans->count, sizeof *bans->list, by_key);
	return whole;
}

bool bans_lists(const char *folder, const char *key)
{
	struct bans bans;
	bool found = false;

	bans_list(folder, &bans);
	for (size_t i = 0; i < bans.count; i++)
		found |= strcmp(bans.list[i].key, key) == 0;
	free(bans.list);
	return found;
}

static bool remove_file(const char *folder, struct digest name)
{
	return unlink(path_of(folder, name.hex).text) == 0 || errno == ENOENT;
}

/* Once its player has been removed, only a file's text leads from a fingerprint to the digest. */
static bool remove_key(const char *folder, const struct key_row *key, const struct bans *bans)
{
	for (size_t i = 0; i < bans->count; i++)
		if (strcmp(bans->list[i].key, key->fingerprint) == 0 &&
		    !remove_file(folder, bans->list[i].file))
			return false;
	return remove_file(folder, name_of(key)) && remove_file(folder, key->digest);
}

bool bans_remove(const char *folder, const struct key_rows *keys)
{
	struct bans bans;
	bool removed = bans_list(folder, &bans);

	for (int i = 0; removed && i < keys->count; i++)
		removed = remove_key(folder, &keys->list[i], &bans);
	free(bans.list);
	return removed;
}

void bans_take_old(struct ledger *ledger)
{
	const char *folder = ledger->folder.text;
	bool whole = true;

	if (exists(folder, MARKER) || access(folder, W_OK) != 0)
		return;
	sqlite3_stmt *query = sql_query(ledger, "SELECT id FROM players WHERE banned", NO_VALUES);

	while (sql_next(ledger, query)) {
		const struct key_rows keys = keys_of(ledger, sqlite3_column_int64(query, 0));

		whole &= bans_add(folder, &keys);
	}
	if (whole && !ledger->failed)
		add_file(folder, MARKER, NULL);
}

void bans_forget_old(struct ledger *ledger, int64_t player)
{
	sql_run(ledger, "UPDATE players SET banned = 0 WHERE id = ? AND banned",
	        VALUES(NUMBER(player)));
}

bool bans_are_known(const char *folder, bool with_ledger)
{
	return exists(folder, MARKER) || (with_ledger && (errno == ENOENT || errno == ENOTDIR));
}
