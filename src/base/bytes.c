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
