#include "cli/answers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "cli/reports.h"
#include "cli/sources.h"
#include "ledger/months.h"
#include "ledger/ratings.h"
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

static bool end_report(struct ledger *ledger)
{
	struct error error = {""};
	const bool readable = transaction_end(ledger, &error);

	if (error.text[0])
		text_complain("%s", error.text);
	return readable;
}

static bool answer_solo(struct ledger *ledger, int32_t month, bool json)
{
	static struct scores scores;

	if (month == ALL_TIME)
		tables_read(ledger, SCORES_DAYS, &scores);
	else
		months_read_scores(ledger, month, &scores);
	if (!end_report(ledger))
		return false;
	(json ? reports_scores_json : reports_scores_text)(stdout, &scores);
	return true;
}

static bool answer_crews(struct ledger *ledger, int32_t month, bool json)
{
	static struct crew_table table;

	if (month == ALL_TIME)
		rounds_read_table(ledger, &table);
	else
		months_read_crews(ledger, month, &table);
	if (!end_report(ledger))
		return false;
	(json ? reports_crews_json : reports_crews_text)(stdout, &table);
	return true;
}

static bool answer_rivals(struct ledger *ledger, int32_t month, bool json)
{
	struct rivals_table table;

	ratings_read_table(ledger, month, &table);
	if (!end_report(ledger))
		return false;
	(json ? reports_rivals_json : reports_rivals_text)(stdout, &table);
	return true;
}

bool answers_scores(const struct options *options, struct scores_request request)
{
	const int32_t month = request.month ? scores_month(clock_date()) : ALL_TIME;
	struct ledger ledger;

	transaction_begin(&ledger, sources_data_folder(options).text, LEDGER_REPORT, LEDGER_WHILE);
	if (request.mode == MODE_RIVALS)
		return answer_rivals(&ledger, month, request.json);
	if (request.mode == MODE_CREW)
		return answer_crews(&ledger, month, request.json);
	return answer_solo(&ledger, month, request.json);
}
