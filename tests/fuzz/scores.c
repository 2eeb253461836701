#include "fuzz/fuzz.h"
#include "ledger/migrate.h"
#include "ledger/score.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct scores scores;
	struct name name;

	fuzz_parse(&migrate_scores_format, data, size, &scores);
	for (int i = 0; i < scores.count; i++)
		fuzz_require_safe(scores.list[i].name.text);

	if (fuzz_parse(&name_format, data, size, &name) == VERDICT_SOUND) {
		fuzz_require_safe(name.text);
		fuzz_require_round_trip(&name_format, &name);
	}
	return 0;
}
