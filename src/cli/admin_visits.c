#include "cli/admin_visits.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "arena/rooms.h"
#include "base/charset.h"
#include "ledger/pending.h"
#include "ledger/shown_name.h"
#include "presence/slots.h"

static struct visits visits;
static struct marked_name names[VISITS_MOST];
static struct rooms rooms;

/* A player can be renamed during a visit, so the ledger's word comes first. */
static struct marked_name name_of(struct ledger *ledger, const struct visit *visit)
{
	const enum role role = visit->role == ROLE_PLAYER ? ROLE_PLAYER : ROLE_GUEST;
	const struct name stored = shown_name_of_player(ledger, &visit->visitor);

	return shown_name_marked(role, role == ROLE_PLAYER && !ledger->failed
	                                       ? stored
	                                       : shown_name(role, 0, visit->name.text));
}

/* `trouble` gets the cause if the ledger could not be read. */
static bool look(struct job *job, struct error *trouble)
{
	struct ledger ledger;

	if (!visits_list(job->folder, &visits))
		return JOB_REFUSE(job, "cannot read %s/" VISITS_FILE ": %s", job->folder,
		                  strerror(errno));
	transaction_begin(&ledger, job->folder, LEDGER_READ, LEDGER_MOMENT);
	for (int i = 0; i < visits.count; i++)
		names[i] = name_of(&ledger, &visits.list[i]);
	transaction_end(&ledger, trouble);
	return true;
}

/* From 1, as they are printed; 0 if it has gone. */
static int room_number(int64_t room)
{
	for (int i = 0; i < rooms.count; i++)
		if (rooms.list[i].room == room)
			return i + 1;
	return 0;
}

static void print_visit(FILE *out, const struct visit *visit, const char *name)
{
	static const char *const pastimes[PASTIME_COUNT] = {"-", "title", "solo", "room",
	                                                    "watching"};
	const int64_t now = time(NULL);
	const int64_t seconds = visit->since > 0 && visit->since < now ? now - visit->since : 0;
	const char *kind = visit->role == ROLE_PLAYER ? "player" : "guest";
	char pastime[32];

	text_format(pastime, sizeof pastime, "%s", pastimes[visit->pastime]);
	if (visit->pastime == PASTIME_ROOM && room_number(visit->room) > 0)
		text_append(pastime, sizeof pastime, " %d", room_number(visit->room));
	fprintf(out, ADMIN_VISITS_PREFIX "%-7ld  %-6s  ", (long)visit->process,
	        visit->since > 0 ? kind : "-");
	job_print_name(out, name);
	fprintf(out, " %-8s %3" PRId64 ":%02d:%02d  %-15s  %s\n", pastime, seconds / 3600,
	        (int)(seconds / 60 % 60), (int)(seconds % 60),
	        visit->address[0] ? visit->address : "-",
	        visit->visitor.fingerprint[0] ? visit->visitor.fingerprint : "-");
}

static void print_room(FILE *out, int number, const struct room_listing *room)
{
	fprintf(out, "%4d  %-6s  %-7s  %5" PRId32 "  %4" PRId32 "  %6" PRId32, number,
	        mode_name((int32_t)room->mode), room->named ? "private" : "public", room->round,
	        room->wave, room->people);
	for (int32_t i = 0; i < room->people; i++) {
		fputs(i > 0 ? ", " : "  ", out);
		charset_print_name(out, room->pilots[i].text);
	}
	fputc('\n', out);
}

static void count_one(void *count, int64_t game)
{
	(void)game;
	++*(int *)count;
}

/* The limits are options of sshd's command, so only a visit knows them. */
static void print_use(FILE *out, const char *folder)
{
	static struct occupants occupants;
	const struct visit *latest = visits.count > 0 ? &visits.list[visits.count - 1] : NULL;
	const struct visit_limits limits = latest ? latest->limits : (struct visit_limits){0};
	int watchers = 0;
	int waiting = 0;

	slots_list(folder, &occupants);
	pending_each(folder, count_one, &waiting);
	for (int i = 0; i < visits.count; i++)
		watchers += visits.list[i].pastime == PASTIME_WATCHING;

	const struct {
		const char *what;
		int used;
		int32_t most;
	} uses[] = {{"Playing", occupants.count, limits.players},
	            {"watching", watchers, limits.watchers},
	            {"rooms", rooms.count, limits.rooms},
	            {"players' folders", int_max(store_count_homes(folder), 0), limits.saves}};

	for (size_t i = 0; i < COUNT_OF(uses); i++) {
		fprintf(out, "%s: %d", uses[i].what, uses[i].used);
		if (latest && latest->since > 0)
			fprintf(out, " of %" PRId32, uses[i].most);
		fputs(i + 1 < COUNT_OF(uses) ? "; " : ".\n", out);
	}
	fprintf(out, "Scores waiting for the ledger: %d.\n", waiting);
}

bool admin_visits_status(struct job *job)
{
	struct error trouble = {""};
	struct store store;

	if (!look(job, &trouble))
		return false;
	store_start_hosted(&store, file_path(job->folder, "", ""), NULL, (struct digest){""}, 0);
	rooms_list(&store, &rooms);
	print_use(job->out, job->folder);
	if (trouble.text[0])
		fprintf(job->out, "%s\n", trouble.text);
	if (visits.count > 0)
		fputs("\nVISIT          KIND    NAME          AT             FOR  ADDRESS          KEY\n",
		      job->out);
	for (int i = 0; i < visits.count; i++)
		print_visit(job->out, &visits.list[i], names[i].text);
	if (rooms.count > 0)
		fputs("\nROOM  MODE    KIND     ROUND  WAVE  PEOPLE\n", job->out);
	for (int i = 0; i < rooms.count; i++)
		print_room(job->out, i + 1, &rooms.list[i]);
	return true;
}

/* A visitor can take a name that looks like a handle, and must not draw what is meant for another.
 */
static bool is_meant(int nth, const char *word)
{
	const struct visit *visit = &visits.list[nth];
	const size_t prefix = strlen(ADMIN_VISITS_PREFIX);
	int64_t process;

	if (strncmp(word, ADMIN_VISITS_PREFIX, prefix) == 0)
		return text_to_number(word + prefix, 1, INT32_MAX, &process) &&
		       process == visit->process;
	return strcmp(word, visit->visitor.fingerprint) == 0 ||
	       shown_name_match(names[nth].text, word) == MATCH_WHOLE;
}

/* A player's name is theirs alone, whichever key they came with. */
static bool is_one_visitor(int first, int second)
{
	const struct visit *a = &visits.list[first];
	const struct visit *b = &visits.list[second];

	return (a->visitor.key.hex[0] && strcmp(a->visitor.key.hex, b->visitor.key.hex) == 0) ||
	       (a->role == ROLE_PLAYER && a->name.text[0] && b->name.text[0] &&
	        strcmp(names[first].text, names[second].text) == 0);
}

const struct visit *admin_visits_find(struct job *job)
{
	int found = -1;

	if (!look(job, NULL))
		return NULL;
	for (int i = 0; i < visits.count; i++) {
		if (!is_meant(i, job->first))
			continue;
		if (found >= 0 && !is_one_visitor(found, i)) {
			(void)JOB_REFUSE(job,
			                 "'%s' is more than one visitor: say " ADMIN_VISITS_PREFIX
			                 "%ld or " ADMIN_VISITS_PREFIX "%ld, as status lists them",
			                 job->first, (long)visits.list[found].process,
			                 (long)visits.list[i].process);
			return NULL;
		}
		found = i;
	}
	return found < 0 ? NULL : &visits.list[found];
}

bool admin_visits_kick(struct job *job)
{
	if (!admin_visits_find(job))
		return JOB_REFUSE(
			job,
			"no visit has the handle, name or fingerprint '%s'; status lists handles, like " ADMIN_VISITS_PREFIX
			"1234",
			job->first);
	for (int i = 0; i < visits.count; i++) {
		if (!is_meant(i, job->first))
			continue;
		if (!visits_kick(job->folder, visits.list[i].process))
			return JOB_REFUSE(job, "the visit of %s would not end", names[i].text);
		fprintf(job->out, "Ended the visit of %s.\n", names[i].text);
	}
	return true;
}
