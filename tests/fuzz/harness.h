/* What the fuzzing harnesses share. A harness aborts on a crash, and also on a reader that accepts something
 * which its writer cannot give back. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "style/style.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The style must survive our JSON unchanged, and export to a library that imports. */
void check_style (const LqStyle *style);

/* Runs a reader of Photoshop libraries, and checks its result and its messages. */
void check_library (GPtrArray *(*read) (GBytes *, const char *, GString *, GError **), const uint8_t *data,
                    size_t size);
