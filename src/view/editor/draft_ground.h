/* The ground of a track that is being edited, as a race shows it. During a drag only the part that
 * has changed is drawn again, which saves both time and bytes. */
#ifndef HAIRPIN_VIEW_EDITOR_DRAFT_GROUND_H
#define HAIRPIN_VIEW_EDITOR_DRAFT_GROUND_H

#include "editor/document.h"
#include "view/overhead/backdrop.h"

/* Starts zeroed. */
typedef struct {
    Backdrop backdrop;
    int serial; /* of the edition that it shows */

    Canvas afar; /* in place of the backdrop, where the road is too thin to see */
    Camera afar_camera;
    int afar_serial;
} DraftGround;

void draft_ground_draw(DraftGround *ground, Canvas *canvas, const Camera *camera,
                       const Document *document);
void draft_ground_free(DraftGround *ground);

#endif
