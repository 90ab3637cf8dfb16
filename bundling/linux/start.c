/* The start of the one file. A file manager runs a program where it would only show a script, so
 * this is a program, which hands over to a script at once. The build writes that into script.h.
 */
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "script.h"

int main(int count, char **arguments) {
    static char self[PATH_MAX];
    char *command[count + 4];
    command[0] = "sh";
    command[1] = "-c";
    command[2] = SCRIPT;
    command[3] = self;
    for (int place = 1; place <= count; place++)
        command[place + 3] = arguments[place];
    if (readlink("/proc/self/exe", self, sizeof self - 1) > 0)
        execv("/bin/sh", command);
    perror("Puzzle Workbench could not start");
    return 1;
}
