/* Why something failed, in words that are safe to show. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

/* Empty when all is well. */
struct error {
	char text[1400];
};

/* `error` is NULL if the caller has no use for the cause. Always false, to be returned. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
