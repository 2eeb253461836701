/* SHA-256 (FIPS 180-4), so that nobody can choose a name or a key that maps to another's folder. */
#ifndef BASE_SHA256_H
#define BASE_SHA256_H

#include <stdbool.h>
#include <stddef.h>

/* A SHA-256 in hex, and so safe as a file's name. Empty for none. */
struct digest {
	char hex[65];
};

struct digest sha256(const void *data, size_t length);
/* False, and no change, if the text is not a digest. */
bool sha256_read(const char *text, struct digest *digest);

#endif
