/* A script that calls file-png-export or its kin goes past the procedures of export.h. So where GIMP runs
 * without its window, the plug-in stays resident and puts a temporary procedure of the same name before each.
 *
 * It does not with the window, where two exports may overlap: libgimp would serve the second while it awaits
 * an answer for the first, and mix up the answers. */
#pragma once

#include <libgimp/gimp.h>

#define LQ_STAND_INS "extension-lacquer-export"

/* The procedure of that name. GIMP starts it by itself. */
GimpProcedure *lq_stand_ins_procedure_new (GimpPlugIn *plug_in);
