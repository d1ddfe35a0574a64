/* What the entries of the Layer Style menu do. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

typedef struct
{
  GimpProcedureConfig *config;
  gboolean interactive;
  GimpImage *image;      /* NULL for the batch */
  GimpLayer **layers;    /* at least one, ending with NULL; NULL for a command that takes none */
  GimpImage **new_image; /* for a procedure that returns one */
} LqCall;

/* A command that returns FALSE and sets no error was cancelled. */
typedef gboolean LqCommand (const LqCall *call, GError **error);

/* Adds a command's own arguments and return values. */
typedef void LqArguments (GimpProcedure *procedure);

/* Those of the call's layers that have a style, ending with NULL. It fails if there are none. */
GimpLayer **lq_call_styled_layers (const LqCall *call, GError **error);

LqArguments lq_style_arguments, lq_batch_arguments;

LqCommand lq_command_style, lq_command_copy, lq_command_paste, lq_command_clear, lq_command_refresh,
    lq_command_fit_canvas, lq_command_rasterize, lq_command_create_layers, lq_command_batch;
