/* The style library: those that ship inside Lacquer, and those that the user has saved. */
#pragma once

#include "library/entry.h"

/* The name to show: a shipped style's is translated. `preset` and files keep the English one. */
const char *lq_library_label (const LqLibraryEntry *entry);

/* Where saved styles are kept, one JSON file each. */
char *lq_library_folder (void);

/* Every readable style (LqLibraryEntry), saved ones first. Why a file is unreadable goes to `problems`, which
 * may be NULL. */
GPtrArray *lq_library_list (GString *problems);

/* A saved style hides a shipped one of the same name. */
LqStyle *lq_library_find (const char *name, GError **error);

/* `file` wins over `json`, and `json` over a library `preset`. NULL and "" mean unset; with all unset the
 * result is the default style. */
LqStyle *lq_style_resolve (const char *json, const char *file, const char *preset, GString *notes,
                           GError **error);

/* Each of these changes a file wholly or not at all. */

/* Saves the style under its name. Unless `replace` is set, a saved style of that name gives LQ_ERROR_EXISTS.
 */
gboolean lq_library_save (const LqStyle *style, gboolean replace, GError **error);

/* Saves those of `styles` (LqStyle) that the library lacks in `collection`, first renaming any whose names
 * are taken or empty. Returns how many those were, or -1. */
int lq_library_import (GPtrArray *styles, const char *collection, GError **error);

/* In these, `entry` is a saved style. Another saved style named `name` gives LQ_ERROR_EXISTS. */
gboolean lq_library_rename (const LqLibraryEntry *entry, const char *name, GError **error);
gboolean lq_library_move (const LqLibraryEntry *entry, const char *collection, GError **error);
gboolean lq_library_delete (const LqLibraryEntry *entry, GError **error);

/* Writes the style as JSON to a new file in `folder`, named after it. */
gboolean lq_style_write_in (const LqStyle *style, const char *folder, GError **error);

/* Writes the style as JSON, over any file at `path`. */
gboolean lq_style_write (const LqStyle *style, const char *path, GError **error);
