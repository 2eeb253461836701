/* --simulate without curses or SQLite, so that the core can be cross-built and compared. */
#include <stdlib.h>

#include "cli/options.h"
#include "cli/simulation.h"

/* In place of the real one, which would bring the ledger with it. */
bool admin_check(struct admin_words words)
{
	(void)words;
	return false;
}

int main(int argc, char **argv)
{
	static struct options options;

	if (!options_parse(&options, argv + (argc > 0)))
		return EXIT_USAGE;
	simulation_run(stdout, &options, NULL, NULL);
	return EXIT_SUCCESS;
}
