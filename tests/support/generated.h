/* Text files of the project that a program makes. */
#pragma once

/* Compares the file at `path` within the project to `text`, names the lines that differ, and returns an exit
 * status. If `option` is "--write", it writes the file instead. */
int check_generated (const char *path, const char *text, const char *option);
