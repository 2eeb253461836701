/* Base64 (RFC 4648), in which OpenSSH writes keys and fingerprints. */
#ifndef HOST_BASE64_H
#define HOST_BASE64_H

#include <stddef.h>
#include <stdint.h>

/* The room for the text of so many bytes, with its NUL. */
#define BASE64_SIZE(length) (((length) + 2) / 3 * 4 + 1)

void base64_encode(char *text, const uint8_t *bytes, size_t length);
/* Reads up to the first character that is no digit. Returns how many bytes that made, or 0 if they
 * do not fit. */
size_t base64_decode(uint8_t *bytes, size_t size, const char *text);

#endif
