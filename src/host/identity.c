#include "host/identity.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "host/base64.h"

#define KEY_LINE "publickey "
#define FINGERPRINT_START "SHA256:"
#define BLANKS " \t\r\n"

enum {
	AUTH_FILE_LIMIT = 64 << 10,
	LENGTH_SIZE = 4, /* bytes before each field of a key */
	DIGEST_SIZE = 32,
	TYPE_SIZE = 65, /* with the NUL (RFC 4251) */
};

/* In SSH's wire format (RFC 4251). */
struct blob {
	uint8_t bytes[AUTH_FILE_LIMIT];
	size_t length;
};

/* Each of these moves `at` past something, and is false if the blob ends too soon. */

static bool skip_bytes(const struct blob *blob, size_t *at, size_t count)
{
	if (blob->length - *at < count)
		return false;
	*at += count;
	return true;
}

static bool skip_fields(const struct blob *blob, size_t *at, int count)
{
	for (; count > 0; count--) {
		uint32_t length = 0;

		if (!skip_bytes(blob, at, LENGTH_SIZE))
			return false;
		for (size_t i = *at - LENGTH_SIZE; i < *at; i++)
			length = length << 8 | blob->bytes[i];
		if (!skip_bytes(blob, at, length))
			return false;
	}
	return true;
}

/* Whether the rest is what follows the key in every certificate: a serial number and a kind; an id
 * and principals; two times; options, extensions, a spare field, the signer and the signature. */
static bool is_certificate_tail(const struct blob *blob, size_t at)
{
	return skip_bytes(blob, &at, sizeof(uint64_t) + sizeof(uint32_t)) &&
	       skip_fields(blob, &at, 2) && skip_bytes(blob, &at, 2 * sizeof(uint64_t)) &&
	       skip_fields(blob, &at, 5) && at == blob->length;
}

/* "X-cert-v01@DOMAIN" holds a key of type "X@DOMAIN", but for the types that RFCs had named
 * already. A wrong answer would still be the same for every renewal. */
static bool find_key_type(const char *certificate, char type[TYPE_SIZE])
{
	static const char *const standard[] = {"ssh-rsa-", "ssh-dss-", "ssh-ed25519-cert",
	                                       "ecdsa-sha2-"};
	const char *mark = strstr(certificate, "-cert");
	const char *domain = certificate + strcspn(certificate, "@");

	if (!mark)
		return false;
	for (size_t i = 0; i < COUNT_OF(standard); i++)
		if (strncmp(certificate, standard[i], strlen(standard[i])) == 0)
			domain = "";
	text_format(type, TYPE_SIZE, "%.*s%s", (int)(mark - certificate), certificate, domain);
	return true;
}

/* Leaves only the key. False, and no change, if it is no certificate. One is its type, a nonce, the
 * key's fields and a tail. Taking the fewest fields that leave a tail never takes more than the
 * key, so nothing that a signer writes can make it another's. */
static bool unwrap(struct blob *blob, const char *key_type)
{
	const size_t type = strlen(key_type);
	size_t start = 0;

	if (!skip_fields(blob, &start, 2) || start < LENGTH_SIZE + type)
		return false;
	size_t end = start;

	do {
		if (!skip_fields(blob, &end, 1))
			return false;
	} while (!is_certificate_tail(blob, end));
	memset(blob->bytes, 0, LENGTH_SIZE);
	blob->bytes[LENGTH_SIZE - 1] = (uint8_t)type;
	memcpy(blob->bytes + LENGTH_SIZE, key_type, type);
	memmove(blob->bytes + LENGTH_SIZE + type, blob->bytes + start, end - start);
	blob->length = LENGTH_SIZE + type + end - start;
	return true;
}

/* Of the line that sshd would have written for the bare key. */
static struct digest digest_of_key(const char *type, const struct blob *blob)
{
	static char line[128 + BASE64_SIZE(AUTH_FILE_LIMIT)];

	text_format(line, 128, KEY_LINE "%s ", type);
	base64_encode(line + strlen(line), blob->bytes, blob->length);
	return sha256(line, strlen(line));
}

static void take_fingerprint(struct visitor *visitor, const struct blob *blob)
{
	const struct digest digest = sha256(blob->bytes, blob->length);
	uint8_t bytes[DIGEST_SIZE];
	char text[BASE64_SIZE(DIGEST_SIZE)];

	for (size_t i = 0; i < DIGEST_SIZE; i++) {
		const char pair[] = {digest.hex[2 * i], digest.hex[2 * i + 1], '\0'};

		bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
	}
	base64_encode(text, bytes, sizeof bytes);
	text_format(visitor->fingerprint, sizeof visitor->fingerprint, FINGERPRINT_START "%.*s",
	            (int)strcspn(text, "="), text);
}

/* `digest` is of the line that sshd writes for the blob. */
static void from_blob(const char *type, struct blob *blob, struct digest digest,
                      struct visitor *visitor)
{
	char key_type[TYPE_SIZE];

	visitor->key = digest;
	if (find_key_type(type, key_type) && unwrap(blob, key_type)) {
		visitor->former = digest;
		visitor->key = digest_of_key(key_type, blob);
	}
	take_fingerprint(visitor, blob);
}

static void from_line(const char *line, struct visitor *visitor)
{
	static struct blob blob;
	const char *type = line + strlen(KEY_LINE);
	const size_t length = strcspn(type, " ");
	char word[TYPE_SIZE];

	text_format(word, sizeof word, "%.*s", (int)length, type);
	blob.length =
		base64_decode(blob.bytes, sizeof blob.bytes, type + length + (type[length] == ' '));
	from_blob(word, &blob, sha256(line, strlen(line)), visitor);
}

static bool from_key(const char *auth_file, struct visitor *visitor)
{
	struct file_text text;
	bool found = false;

	if (!file_read(auth_file, AUTH_FILE_LIMIT, &text))
		return false;
	for (size_t start = 0, end = 0; start < text.length && !found; start = ++end) {
		while (end < text.length && text.data[end] != '\n')
			end++;
		char *line = strndup(text.data + start, end - start);

		found = line && strlen(line) > strlen(KEY_LINE) &&
		        strncmp(line, KEY_LINE, strlen(KEY_LINE)) == 0;
		if (found)
			from_line(line, visitor);
		free(line);
	}
	free(text.data);
	return found;
}

bool identity_find(const char *player, const char *auth_file, struct visitor *visitor)
{
	*visitor = (struct visitor){0};
	if (!player)
		return auth_file && from_key(auth_file, visitor);
	/* Twice, so that no name can be written to look like a key's line. */
	const struct digest once = sha256(player, strlen(player));

	visitor->key = sha256(once.hex, strlen(once.hex));
	(void)name_typed(player, &visitor->name);
	text_format(visitor->fingerprint, sizeof visitor->fingerprint, "--player %s", player);
	return true;
}

static bool is_whole_key(const struct blob *blob)
{
	size_t at = 0;

	if (!skip_fields(blob, &at, 2))
		return false;
	while (at < blob->length)
		if (!skip_fields(blob, &at, 1))
			return false;
	return true;
}

bool identity_read_key(const char *text, struct visitor *visitor)
{
	static struct blob blob;
	char type[TYPE_SIZE] = "";

	*visitor = (struct visitor){0};
	for (size_t length; *(text += strspn(text, BLANKS)); text += length) {
		size_t end = 0;

		blob.length = base64_decode(blob.bytes, sizeof blob.bytes, text);
		if (skip_fields(&blob, &end, 1) && end == LENGTH_SIZE + strlen(type) &&
		    memcmp(blob.bytes + LENGTH_SIZE, type, strlen(type)) == 0) {
			from_blob(type, &blob, digest_of_key(type, &blob), visitor);
			return is_whole_key(&blob);
		}
		length = strcspn(text, BLANKS);
		text_format(type, sizeof type, "%.*s", (int)length, text);
	}
	return false;
}

bool identity_is_fingerprint(const char *text)
{
	const size_t start = strlen(FINGERPRINT_START);
	uint8_t bytes[DIGEST_SIZE];

	/* It has no padding. */
	return strncmp(text, FINGERPRINT_START, start) == 0 &&
	       strlen(text + start) == BASE64_SIZE(DIGEST_SIZE) - sizeof "=" &&
	       base64_decode(bytes, sizeof bytes, text + start) == DIGEST_SIZE;
}
