/* Which files in a folder are results of the batch, untouched since. A hidden file there lists their
 * checksums. */
#pragma once

#include <gio/gio.h>

typedef struct LqLedger LqLedger;

LqLedger *lq_ledger_open (const char *folder, GError **error);
void lq_ledger_close (LqLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqLedger, lq_ledger_close)

gboolean lq_ledger_lists (LqLedger *ledger, GFile *file);

/* Lists `draft`, and moves it over `target`, which has the same name. */
gboolean lq_ledger_replace (LqLedger *ledger, GFile *target, GFile *draft, GError **error);
