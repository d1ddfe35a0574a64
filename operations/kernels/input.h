/* What a kernel reads of a field, as the host states it. */
#pragma once

/* `right` and `bottom` lie just outside. */
typedef struct
{
  int left, top, right, bottom;
} LqRect;

typedef struct LqField LqField;

/* The pixels of an input that `rect` of the output reads. Both are at the input's level. */
typedef LqRect LqFootprint (const void *params, LqRect rect);

/* An output pixel reads the input's pixels that cover it, and those around as stated here. A kernel must read
 * no others. Lengths are the input's pixels. */
typedef struct
{
  LqField *field;
  int reach_x, reach_y;
  int shift_x, shift_y;   /* the kernel sees at (x, y) what the field has at (x + shift_x, y + shift_y) */
  LqRect limit;           /* if not empty, the kernel clamps its coordinates to this, before the shift */
  LqFootprint *footprint; /* applied first, if set; any change to this input then changes the whole output */
} LqInput;

#define LQ_AROUND(pixels) .reach_x = (pixels), .reach_y = (pixels)
#define LQ_ALL_OF(rect) LQ_AROUND (LQ_FAR), .limit = (rect)
