#include "settings/settings.h"
#include "fuzz/fuzz.h"

static enum verdict parse(struct reader *reader, void *record, struct parse_error *error)
{
	settings_default(record);
	return settings_parse(record, reader, error) ? VERDICT_SOUND : VERDICT_DAMAGED;
}

static void print(FILE *out, const void *record)
{
	settings_print(out, record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const struct format format = {.parse = parse, .print = print};
	struct settings settings;

	if (fuzz_parse(&format, data, size, &settings) == VERDICT_SOUND) {
		fuzz_require_safe(settings.name.text);
		fuzz_require_round_trip(&format, &settings);
	}
	return 0;
}
