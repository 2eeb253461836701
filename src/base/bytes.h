/* A growing run of bytes on its way to the terminal. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>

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

#endif
