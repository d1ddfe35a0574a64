/* The widget for each type of parameter. */
#pragma once

#include "dialog/widgets.h"

/* The whole line for any parameter. The captions at its left join `captions`, so that they align. */
GtkWidget *lq_control_new (const LqBinding *binding, GtkSizeGroup *captions);

/* A slider with its caption inside. It leaves the wheel to the page unless it has the focus. */
GtkWidget *lq_slider_new (const char *label, LqUnit unit, double value, double min, double max);

/* The slider of Scale Effects. Its value is a percentage. */
GtkWidget *lq_scale_slider_new (double scale);

/* `altitude` is NULL for a plain angle. */
GtkWidget *lq_dial_new (const LqBinding *angle, const LqParam *altitude);

GtkWidget *lq_curve_editor_new (const LqBinding *binding);
GtkWidget *lq_gradient_editor_new (const LqBinding *binding);
GtkWidget *lq_pattern_picker_new (const LqBinding *binding);

/* A button that drops down a searchable grid of pictures, and sets `binding` to the one that is chosen. */
typedef struct
{
  /* Calls lq_picker_add for each choice, when the grid first opens. */
  void (*fill) (GtkWidget *grid);
  /* The parameter's text for a choice's key, or NULL if that cannot be had. */
  char *(*text_of) (const char *key);
  /* Adapts the effect's other settings to the choice; may be NULL. */
  void (*prepare) (const LqBinding *binding);
} LqPickerSource;

GtkWidget *lq_picker_new (const LqBinding *binding, const char *label, const LqPickerSource *source);

/* Takes over `picture`. */
void lq_picker_add (GtkWidget *grid, const char *key, const char *label, cairo_surface_t *picture);

/* A grid of tiles that shows those whose names match `search`, a GtkSearchEntry. */
GtkWidget *lq_grid_new (GtkWidget *search);

/* Adds a tile with `name` under `picture`, and returns it. A search also finds it by `keywords`, which may be
 * NULL. */
GtkWidget *lq_grid_add (GtkWidget *grid, GtkWidget *picture, const char *name, const char *keywords);
