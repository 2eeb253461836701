#include "host/identity.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "host/base64.h"

#define KEY_LINE "publickey "

enum {
	AUTH_FILE_LIMIT = 64 << 10,
	LENGTH_SIZE = 4, /* bytes before each field of a key */
	DIGEST_SIZE = 32,
};

/* In SSH's wire format (RFC 4251). */
struct blob {
	uint8_t bytes[AUTH_FILE_LIMIT];
	size_t length;
};

/* A certificate is its type, a nonce, the key's own fields, and then what is signed about it. */
static const struct certificate {
	const char *type, *key_type;
	int fields;
} certificates[] = {
	{"ssh-ed25519-cert-v01@openssh.com", "ssh-ed25519", 1},
	{"ssh-rsa-cert-v01@openssh.com", "ssh-rsa", 2},
	{"ssh-dss-cert-v01@openssh.com", "ssh-dss", 4},
	{"ecdsa-sha2-nistp256-cert-v01@openssh.com", "ecdsa-sha2-nistp256", 2},
	{"ecdsa-sha2-nistp384-cert-v01@openssh.com", "ecdsa-sha2-nistp384", 2},
	{"ecdsa-sha2-nistp521-cert-v01@openssh.com", "ecdsa-sha2-nistp521", 2},
	{"sk-ssh-ed25519-cert-v01@openssh.com", "sk-ssh-ed25519@openssh.com", 2},
	{"sk-ecdsa-sha2-nistp256-cert-v01@openssh.com", "sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

static const struct certificate *certificate_of(const char *type)
{
	for (size_t i = 0; i < COUNT_OF(certificates); i++)
		if (strcmp(certificates[i].type, type) == 0)
			return &certificates[i];
	return NULL;
}

/* Where so many fields end; 0 if the blob has fewer. */
static size_t end_of_fields(const struct blob *blob, int count)
{
	size_t at = 0;

	for (; count > 0; count--) {
		uint32_t length = 0;

		if (blob->length - at < LENGTH_SIZE)
			return 0;
		for (int i = 0; i < LENGTH_SIZE; i++)
			length = length << 8 | blob->bytes[at++];
		if (blob->length - at < length)
			return 0;
		at += length;
	}
	return at;
}

/* Leaves only the key. False, and no change, if it is no such certificate. */
static bool unwrap(struct blob *blob, const struct certificate *certificate)
{
	const size_t start = end_of_fields(blob, 2);
	const size_t end = end_of_fields(blob, 2 + certificate->fields);
	const size_t type = strlen(certificate->key_type);

	if (end == 0 || start < LENGTH_SIZE + type)
		return false;
	memset(blob->bytes, 0, LENGTH_SIZE);
	blob->bytes[LENGTH_SIZE - 1] = (uint8_t)type;
	memcpy(blob->bytes + LENGTH_SIZE, certificate->key_type, type);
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
	text_format(visitor->fingerprint, sizeof visitor->fingerprint, "SHA256:%.*s",
	            (int)strcspn(text, "="), text);
}

static void from_line(const char *line, struct visitor *visitor)
{
	static struct blob blob;
	const char *type = line + strlen(KEY_LINE);
	const size_t length = strcspn(type, " ");
	char word[64];

	text_format(word, sizeof word, "%.*s", (int)length, type);
	const struct certificate *certificate = certificate_of(word);

	blob.length =
		base64_decode(blob.bytes, sizeof blob.bytes, type + length + (type[length] == ' '));
	visitor->key = sha256(line, strlen(line));
	if (certificate && unwrap(&blob, certificate)) {
		visitor->former = visitor->key;
		visitor->key = digest_of_key(certificate->key_type, &blob);
	}
	take_fingerprint(visitor, &blob);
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
	visitor->name = name_from(player);
	text_format(visitor->fingerprint, sizeof visitor->fingerprint, "--player %s", player);
	return true;
}
