#include "cli/answers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "cli/reports.h"
#include "cli/sources.h"
#include "ledger/rounds.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"

bool answers_config(const struct settings *settings)
{
	char *text = NULL;
	size_t length = 0;
	FILE *memory = open_memstream(&text, &length);

	if (memory)
		settings_print(memory, settings);

	const bool whole = memory && fclose(memory) == 0;
	if (whole)
		charset_print(stdout, text);
	else
		text_complain("cannot print the settings: %s", strerror(errno));
	free(text);
	return whole;
}

static void begin_report(struct ledger *ledger, const struct options *options)
{
	transaction_begin(ledger, sources_data_folder(options).text, LEDGER_REPORT, LEDGER_WHILE);
}

static bool end_report(struct ledger *ledger)
{
	struct error error = {""};
	const bool readable = transaction_end(ledger, &error);

	if (error.text[0])
		text_complain("%s", error.text);
	return readable;
}

bool answers_scores(const struct options *options, bool json)
{
	static struct scores scores;
	struct ledger ledger;

	begin_report(&ledger, options);
	tables_read(&ledger, SCORES_DAYS, &scores);
	if (!end_report(&ledger))
		return false;
	(json ? reports_scores_json : reports_scores_text)(stdout, &scores);
	return true;
}

bool answers_crews(const struct options *options, bool json)
{
	static struct crew_table table;
	struct ledger ledger;

	begin_report(&ledger, options);
	rounds_read_table(&ledger, &table);
	if (!end_report(&ledger))
		return false;
	(json ? reports_crews_json : reports_crews_text)(stdout, &table);
	return true;
}
