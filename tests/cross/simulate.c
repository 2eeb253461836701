/* --simulate without curses, so that the core can be cross-built and compared. */
#include <stdlib.h>

#include "cli/options.h"
#include "cli/reports.h"

int main(int argc, char **argv)
{
	static struct options options;

	if (!options_parse(&options, argv + (argc > 0)))
		return EXIT_USAGE;
	reports_simulate(stdout, &options);
	return EXIT_SUCCESS;
}
