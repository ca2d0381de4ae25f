#include "os/program.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

bool program_run(const char *const *words, ProgramOutput output, bool *succeeded, Error *error) {
    /* Whoever started us may have left it ignored, and then a child's status is not kept for us. */
    signal(SIGCHLD, SIG_DFL);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (output == PROGRAM_OUTPUT_SHOWN) {
        posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    }
    pid_t id = 0;
    int problem = posix_spawnp(&id, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    if (problem == 0 && TEMP_FAILURE_RETRY(waitpid(id, &status, 0)) < 0) {
        problem = errno;
    }
    *succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return problem == 0 || fail(error, "%s: %s", words[0], strerror(problem));
}

uint32_t processor_count(void) {
    return (uint32_t)get_nprocs();
}
