#include "host/machine.h"

#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/mount.h>
#include <sys/prctl.h>

/* The first child is the new machine's init: when it goes, so does every process there. */
static bool enter_namespaces(void)
{
	int ready[2];
	char mounted = false;

	if (unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWPID) != 0 ||
	    mount("none", "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 || pipe(ready) != 0)
		return false;
	if (fork() == 0) {
		prctl(PR_SET_PDEATHSIG, SIGKILL);
		signal(SIGCHLD, SIG_IGN);
		mounted = (char)(mount("proc", "/proc", "proc", 0, NULL) == 0);
		if (write(ready[1], &mounted, 1) == 1)
			poll(NULL, 0, 120 * 1000);
		_exit(EXIT_SUCCESS);
	}
	return read(ready[0], &mounted, 1) == 1 && mounted;
}
#else
static bool enter_namespaces(void)
{
	return false;
}
#endif

void machine_enter(void)
{
	char here[512];
	char path[1024];

	if (geteuid() != 0)
		SKIP("starshrike-arcade needs root");
	if (!enter_namespaces())
		SKIP("private mounts, processes and networks cannot be made here");
	ck_assert(getcwd(here, sizeof here));
	text_format(path, sizeof path, "%s/mocks:%s/Ann's games & co:/usr/sbin:/usr/bin:/sbin:/bin",
	            here, here);
	SUCCEEDS(
		"chmod 755 . && mkdir mocks && MAKEFLAGS= make -s -C '" BUILD_FOLDER
		"' install-exec bindir=\"$PWD/Ann's games & co\" DESTDIR= && "
		"cp \"$SOURCE/tests/samples/arcade-2.0.tar.gz\" \"$SOURCE/tests/rig/systemctl.sh\" .");
	setenv("PATH", path, 1);
	setenv("TEST_SSHD", "/usr/sbin/sshd", 0);
	SUCCEEDS(
		"set -e; cp -a /etc etc; mount --bind etc /etc; ip link set lo up\n"
		"for folder in /var /run; do mount -t tmpfs -o mode=755 none $folder; done; mkdir /var/lib\n"
		"rm -rf /etc/starshrike* /etc/*/starshrike* /etc/systemd/system/starshrike*\n"
		"sed -i '/^play:/d' /etc/passwd /etc/shadow /etc/group /etc/gshadow\n"
		"rm -rf /etc/ssh/sshd_config*; echo 'UsePAM yes' >/etc/ssh/sshd_config\n"
		"for key in ann bob; do ssh-keygen -q -t ed25519 -N '' -C $key@home -f $key; done");
	scratch_write("ssh_config", "HostName 127.0.0.1\nPort 2222\nUser play\nIdentitiesOnly yes\n"
	                            "IdentityAgent none\nUserKnownHostsFile known_hosts\n"
	                            "StrictHostKeyChecking accept-new\nLogLevel ERROR\n"
	                            "NumberOfPasswordPrompts 1\n");
}

void machine_await(const char *command)
{
	const usec deadline = clock_now() + PATIENCE;

	while (scratch_run(command)->status != 0) {
		REQUIRE(clock_now() < deadline, "never true: %s", command);
		poll(NULL, 0, 20);
	}
}

struct rig *machine_start(const char *command)
{
	return trial_start(command, (struct rig_options){0});
}

struct rig *machine_serve(void)
{
	struct rig *server = machine_start("exec " ARCADE "run 2>log");

	machine_await("grep -q 'Server listening' log && test -s /run/starshrike-arcade.pid");
	return server;
}

struct rig *machine_open_to_ann(void)
{
	machine_enter();
	SUCCEEDS(SETUP "&& " ARCADE "invite ann.pub");
	return machine_serve();
}

struct rig *machine_ann_plays(void)
{
	struct rig *rig = machine_start("exec " SSH "-t -i ann arcade daily");

	AWAIT(rig, "SCORE");
	return rig;
}
