#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(struct error *error, const char *format, ...)
{
	struct error raw;
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(raw.text, sizeof raw.text, format, arguments);
	va_end(arguments);
	if (error)
		text_copy_safe(error->text, sizeof error->text, raw.text);
	return false;
}
