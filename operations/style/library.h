/* The style library: those that ship inside Lacquer, and those that the user has saved. */
#pragma once

#include "style/style.h"

typedef struct
{
  LqStyle *style;
  char *path; /* NULL for a shipped style */
} LqLibraryEntry;

/* Where saved styles are kept, one JSON file each. */
char *lq_library_folder (void);

/* Every readable style (LqLibraryEntry), saved ones first. Why a file is unreadable goes to `problems`, which
 * may be NULL. */
GPtrArray *lq_library_list (GString *problems);

/* A saved style hides a shipped one of the same name. */
LqStyle *lq_library_find (const char *name, GError **error);
