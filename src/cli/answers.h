/* Printing what is stored. On failure each has said why. */
#ifndef CLI_ANSWERS_H
#define CLI_ANSWERS_H

#include "cli/options.h"

bool answers_config(const struct settings *settings);
bool answers_scores(const struct options *options, struct scores_request request);

#endif
