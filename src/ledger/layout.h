/* The ledger's tables, as the steps that make each version from the one before. */
#ifndef LEDGER_LAYOUT_H
#define LEDGER_LAYOUT_H

int layout_newest(void);
/* The SQL that leads on from a version. An empty file is version 0. */
const char *layout_step(int version);
/* In place of a step from version 1 on, for a reader who cannot write: empty tables in memory. */
const char *layout_stand_in(int version);

#endif
