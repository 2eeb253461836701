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

bool answers_scores(const struct options *options, bool json)
{
	static struct scores scores;
	struct store store;

	if (options->host.folder)
		store_start_hosted(&store, sources_data_folder(options), NULL, (struct digest){""},
		                   0);
	else
		store_start_local(&store, sources_data_folder(options));

	const bool readable = records_scores_to_print(&store, &scores);
	if (store.trouble.text[0])
		text_complain("%s", store.trouble.text);
	if (readable || scores.count > 0)
		(json ? reports_scores_json : reports_scores_text)(stdout, &scores);
	return readable;
}
