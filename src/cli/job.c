#include "cli/job.h"

#include <inttypes.h>
#include <string.h>

#include "base/charset.h"
#include "ledger/players.h"

#define ID_PREFIX "id:"

struct ledger *job_begin(struct job *job, enum ledger_use use)
{
	transaction_begin(&job->ledger, job->folder, use, LEDGER_WHILE);
	return &job->ledger;
}

bool job_end(struct job *job)
{
	struct error said = {""};

	if (job->error.text[0])
		sql_script(&job->ledger, "ROLLBACK; BEGIN");
	if (!transaction_end(&job->ledger, &said)) {
		job->error = said;
		return false;
	}
	if (said.text[0])
		text_complain("%s", said.text);
	return !job->error.text[0];
}

/* By a name only if that is all of it. A stored one may not be in the form that is typed today. */
static int64_t called(struct ledger *ledger, const char *word)
{
	struct name name = name_from(word);

	if (strcmp(name.text, word) != 0 && !name_typed(word, &name))
		return 0;
	return players_called(ledger, name);
}

/* A player can have the name "12" or "id:12", and must not draw a command that is meant for
 * another. */
struct member job_find_member(struct job *job)
{
	const bool prefixed = strncmp(job->first, ID_PREFIX, strlen(ID_PREFIX)) == 0;
	const int64_t named = called(&job->ledger, job->first);
	int64_t id = 0;

	if (!text_to_number(job->first + (prefixed ? strlen(ID_PREFIX) : 0), 1, INT64_MAX, &id))
		return roster_member(&job->ledger,
		                     named ? named
		                           : roster_by_fingerprint(&job->ledger, job->first));
	if (prefixed || named == 0 || named == id)
		return roster_member(&job->ledger, id);
	(void)JOB_REFUSE(job,
	                 "'%s' is a number and also a name: say " ID_PREFIX "%" PRId64
	                 " for that number, or " ID_PREFIX "%" PRId64 " for that name",
	                 job->first, id, named);
	return (struct member){0};
}

bool job_need_member(struct job *job, struct member *member)
{
	*member = job_find_member(job);
	return member->player != 0 ||
	       JOB_REFUSE(job, "no player has the id, name or fingerprint '%s'", job->first);
}

void job_print_name(FILE *out, const char *name)
{
	const int width = text_width(name);

	charset_print_name(out, name);
	fprintf(out, "%*s", width <= NAME_LENGTH ? NAME_LENGTH + 1 - width : 0, "");
}
