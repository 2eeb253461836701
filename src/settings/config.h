/* The settings files: which are read, and changing the player's own without disturbing the rest
 * of what they have written in it. */
#ifndef SETTINGS_CONFIG_H
#define SETTINGS_CONFIG_H

#include "settings/settings.h"

/* Applies the machine's files, from XDG_CONFIG_DIRS, the most important last. On failure `path`
 * is the file at fault. */
bool config_load_shared(struct settings *settings, struct path *path, struct parse_error *error);

/* Writes what differs between two settings into `after`'s file. */
bool config_remember(const struct settings *before, const struct settings *after,
                     struct parse_error *error);

#endif
