/* Brings a saved game from an earlier format up to date, a version at a time. Each step works on
 * the file's names and words alone, so it stays right whatever later happens to the code. */
#ifndef SAVES_UPGRADE_H
#define SAVES_UPGRADE_H

#include "saves/outline.h"

/* The format that this release writes: one more than the number of steps. */
int upgrade_newest_format(void);
void upgrade_save(struct outline *outline, int format);

#endif
