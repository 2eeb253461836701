/* A growing run of bytes on its way out, and numbers as files hold them. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. */
struct bytes {
	char *data;
	size_t length, capacity;
	bool incomplete; /* memory ran out, and something was left out */
};

void bytes_add(struct bytes *bytes, const char *data, size_t length);
void bytes_add_text(struct bytes *bytes, const char *text);
void bytes_drop_front(struct bytes *bytes, size_t length);
void bytes_free(struct bytes *bytes);

static inline void bytes_add_byte(struct bytes *bytes, char byte)
{
	if (bytes->length < bytes->capacity)
		bytes->data[bytes->length++] = byte;
	else
		bytes_add(bytes, &byte, 1);
}

/* In `size` bytes, the lowest first. */
void bytes_put_number(uint8_t *bytes, uint64_t number, int size);
uint64_t bytes_number(const uint8_t *bytes, int size);

#endif
