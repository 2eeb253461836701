#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

void bytes_add(struct bytes *bytes, const char *data, size_t length)
{
	if (length == 0)
		return;
	if (bytes->length + length > bytes->capacity) {
		const size_t capacity = 2 * (bytes->length + length);
		char *grown = realloc(bytes->data, capacity);

		if (!grown) {
			bytes->incomplete = true;
			return;
		}
		bytes->data = grown;
		bytes->capacity = capacity;
	}
	memcpy(bytes->data + bytes->length, data, length);
	bytes->length += length;
}

void bytes_add_text(struct bytes *bytes, const char *text)
{
	bytes_add(bytes, text, strlen(text));
}

void bytes_drop_front(struct bytes *bytes, size_t length)
{
	bytes->length -= length;
	if (bytes->length > 0)
		memmove(bytes->data, bytes->data + length, bytes->length);
}

void bytes_free(struct bytes *bytes)
{
	free(bytes->data);
	*bytes = (struct bytes){0};
}

void bytes_put_number(uint8_t *bytes, uint64_t number, int size)
{
	for (int i = 0; i < size; i++)
		bytes[i] = (uint8_t)(number >> 8 * i);
}

uint64_t bytes_number(const uint8_t *bytes, int size)
{
	uint64_t number = 0;

	for (int i = 0; i < size; i++)
		number |= (uint64_t)bytes[i] << 8 * i;
	return number;
}
