#include "cli/answers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "cli/reports.h"
#include "cli/sources.h"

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

static void start_store(const struct options *options, struct store *store)
{
	if (options->host.folder)
		store_start_hosted(store, sources_data_folder(options), NULL, (struct digest){""},
		                   0);
	else
		store_start_local(store, sources_data_folder(options));
}

bool answers_scores(const struct options *options, bool json)
{
	static struct scores scores;
	struct store store;

	start_store(options, &store);

	const bool readable = records_scores_to_print(&store, &scores);
	if (store.error.text[0])
		text_complain("%s", store.error.text);
	if (readable || scores.count > 0)
		(json ? reports_scores_json : reports_scores_text)(stdout, &scores);
	return readable;
}

bool answers_crews(const struct options *options, bool json)
{
	static struct crew_table table;
	struct store store;

	start_store(options, &store);

	const bool readable = rounds_crew_table_to_print(&store, &table);
	if (store.error.text[0])
		text_complain("%s", store.error.text);
	if (readable)
		(json ? reports_crews_json : reports_crews_text)(stdout, &table);
	return readable;
}
