/* What a new name must be like, so that it cannot pass for another or for the game's own text. */
#ifndef BASE_NAME_RULES_H
#define BASE_NAME_RULES_H

#include "base/name.h"

#define NAME_RULES_RESERVED "is one of the game's own words"

/* Why nobody may take it, in words that follow "That name"; or NULL. */
const char *name_rules_refusal(struct name name);

#endif
