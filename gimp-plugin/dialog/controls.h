/* The widget for each type of parameter. */
#pragma once

#include "dialog/widgets.h"

/* The whole line for any parameter. The captions at its left join `captions`, so that they align. */
GtkWidget *lq_control_new (const LqBinding *binding, GtkSizeGroup *captions);

GtkWidget *lq_captioned (const char *label, GtkSizeGroup *captions, GtkWidget *control);

/* The dial of an angle, beside its slider and those of the altitude and the global light if they come next.
 * Leaves `binding` at the last of them. */
GtkWidget *lq_light_controls_new (LqBinding *binding, GtkSizeGroup *captions);

/* A slider with its caption inside. It leaves the wheel to the page unless it has the focus. */
GtkWidget *lq_slider_new (const char *label, LqUnit unit, double value, double min, double max);

/* The slider of Scale Effects. Its value is a percentage. */
GtkWidget *lq_scale_slider_new (double scale);
GtkWidget *lq_editor_scale_slider_new (LqEditor *editor);

GtkWidget *lq_curve_editor_new (const LqBinding *binding);
GtkWidget *lq_gradient_editor_new (const LqBinding *binding);
GtkWidget *lq_pattern_picker_new (const LqBinding *binding);

/* A button that drops down a searchable grid of pictures, and sets `binding` to the one that is chosen. */
typedef struct
{
  /* Calls lq_picker_add for each ready-made choice, when the grid opens. */
  void (*fill) (GtkWidget *grid);
  /* The parameter's text for a choice's key, or NULL if that cannot be had. */
  char *(*text_of) (const char *key);
  /* Adapts the effect's other settings to the choice; may be NULL. */
  void (*prepare) (const LqBinding *binding, const char *key);
  /* Where memory.h keeps the texts that the user saves, and how one looks; NULL if none can be saved. */
  const char *topic;
  cairo_surface_t *(*picture_of) (GtkWidget *grid, const char *text);
} LqPickerSource;

GtkWidget *lq_picker_new (const LqBinding *binding, const char *label, const LqPickerSource *source);

/* Takes over `picture`, and returns the tile. */
GtkWidget *lq_picker_add (GtkWidget *grid, const char *key, const char *name, cairo_surface_t *picture);
