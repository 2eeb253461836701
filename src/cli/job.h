/* What the operator's commands share while one runs. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "ledger/roster.h"
#include "ledger/transaction.h"

struct job {
	FILE *out; /* in memory, so that a pager cannot hold the ledger */
	const char *folder;
	const char *first, *second;
	struct ledger ledger;
	struct error error;
};

/* Keeps the first cause. Always false. */
#define JOB_REFUSE(job, ...) (!(job)->error.text[0] && error_set(&(job)->error, __VA_ARGS__))

struct ledger *job_begin(struct job *job, enum ledger_use use);
/* False if the job has been refused, or the ledger has failed, which is then the cause given.
 * Either way the ledger is as it was. */
bool job_end(struct job *job);
/* The player that the first operand means; number 0 for none. */
struct member job_find_member(struct job *job);
/* The same, but it is a refusal if there is none. */
bool job_need_member(struct job *job, struct member *member);
/* Padded to its column. */
void job_print_name(FILE *out, const char *name);

#endif
