#include "host/identity.h"

#include <stdlib.h>
#include <string.h>

#include "store/file.h"

#define KEY_LINE "publickey "

enum {
	AUTH_FILE_LIMIT = 64 << 10
};

static bool from_key(const char *auth_file, struct digest *identity)
{
	struct file_text text;
	bool found = false;

	if (!file_read(auth_file, AUTH_FILE_LIMIT, &text))
		return false;
	for (size_t start = 0, end = 0; start < text.length && !found; start = ++end) {
		while (end < text.length && text.data[end] != '\n')
			end++;
		found = end - start > strlen(KEY_LINE) &&
		        memcmp(text.data + start, KEY_LINE, strlen(KEY_LINE)) == 0;
		if (found)
			*identity = sha256(text.data + start, end - start);
	}
	free(text.data);
	return found;
}

bool identity_find(const char *player, const char *auth_file, struct digest *identity)
{
	if (!player)
		return auth_file && from_key(auth_file, identity);
	/* Twice, so that no name can be written to look like a key's line. */
	const struct digest once = sha256(player, strlen(player));
	*identity = sha256(once.hex, strlen(once.hex));
	return true;
}
