/* Collects the settings of one style that do not carry over, to name them all in one line. */
#pragma once

#include "style/settings.h"

typedef struct
{
  GPtrArray *entries;
  const LqSchema *subject; /* the effect being converted, or NULL */
  gboolean muted;          /* it is switched off, so nothing that it loses shows */
} LqNotes;

/* Names a setting of the subject, or the subject itself for NULL. `detail` may be NULL. */
void lq_note (LqNotes *notes, const char *setting, const char *detail);
void lq_note_param (LqNotes *notes, const LqParam *param, const char *detail);

/* If there are entries, adds the line "“STYLE”: HEADING: ENTRY; ENTRY" to `lines`, which may be NULL. Leaves
 * `notes` empty. */
void lq_notes_flush (LqNotes *notes, const char *style_name, const char *heading, GString *lines);
