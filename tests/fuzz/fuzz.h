/* libFuzzer targets; `make fuzz` builds and runs them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdlib.h>
#include <string.h>

#include "base/document.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_require(bool condition)
{
	if (!condition)
		abort();
}

static inline void fuzz_require_safe(const char *text)
{
	while (*text)
		fuzz_require(text_printable(text_next(&text)));
}

static inline struct file_text fuzz_print(const struct format *format, const void *record)
{
	struct file_text text = {0};
	FILE *out = open_memstream(&text.data, &text.length);

	format->print(out, record);
	fclose(out);
	return text;
}

static inline enum verdict fuzz_parse(const struct format *format, const void *data, size_t size,
                                      void *record)
{
	struct reader reader;
	struct parse_error error = {0};

	reader_start(&reader, data, size);
	const enum verdict verdict = format->parse(&reader, record, &error);
	fuzz_require_safe(error.cause);
	fuzz_require(verdict == VERDICT_SOUND || error.cause[0]);
	return verdict;
}

/* Whatever has been accepted must be written as a sound file that reads back the same. */
static inline void fuzz_require_round_trip(const struct format *format, void *record)
{
	const struct file_text first = fuzz_print(format, record);

	fuzz_require(fuzz_parse(format, first.data, first.length, record) == VERDICT_SOUND);
	const struct file_text second = fuzz_print(format, record);
	fuzz_require(strcmp(first.data, second.data) == 0);
	free(first.data);
	free(second.data);
}

#endif
