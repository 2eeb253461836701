/* A seat is a locked byte, so the kernel frees it however its process ends. */
#ifndef HOST_SEATS_H
#define HOST_SEATS_H

#include "ledger/store.h"

enum {
	SEATS_MOST = 10000
};

struct sitter {
	bool guest;
	struct digest key; /* empty if the seat does not say whose it is */
	struct name name;  /* from --player */
};

struct sitters {
	struct sitter list[SEATS_MOST];
	int count;
};

/* Makes the host's folder if need be. Returns a descriptor, or -1 with the cause in errno. */
int seats_open(const char *folder);
/* Takes one of the first `count` for the life of the process. False if all are taken. */
bool seats_take(int seats, int32_t count, const struct sitter *sitter);
/* Creates nothing. A process that called this with a seat would lose it. False sets errno. */
bool seats_list(const char *folder, struct sitters *sitters);

#endif
