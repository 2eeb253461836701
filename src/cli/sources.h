/* Where a run's folders are, and how its settings are put together from files and options. */
#ifndef CLI_SOURCES_H
#define CLI_SOURCES_H

#include "cli/options.h"

struct path sources_data_folder(const struct options *options);
struct path sources_config_folder(const struct options *options);

/* On failure it has said which file and line are at fault. */
bool sources_load(const struct options *options, struct settings *settings);
/* Outside a host. A name that may not be used is dropped, and the store is told why. */
void sources_check_name(struct store *store, struct settings *settings);
/* For a visit, which no fault stops: the host's goes to the log, the visitor's to their store. */
void sources_load_hosted(const struct options *options, struct store *store,
                         struct settings *settings);

#endif
