/* Björn Ottosson's Oklab, from and to linear sRGB, in place. babl has it too, but in some releases asking for
 * it ends the process. */
#pragma once

void lq_oklab_from_linear (float color[3]);
void lq_oklab_to_linear (float color[3]);
