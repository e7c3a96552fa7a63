#include "widgets/scene/Overlays.h"

#include <QCoreApplication>

namespace tiltyard::scene {

std::vector<OverlayEntry> overlayEntries() {
    return {
        {Overlay::Grid, "grid", QCoreApplication::translate("Overlays", "Grid"),
         QCoreApplication::translate("Overlays", "The ground grid and the compass.")},
        {Overlay::Shadows, "shadows", QCoreApplication::translate("Overlays", "Shadows"),
         QCoreApplication::translate("Overlays", "The sun's shadows, and a soft one straight below each body.")},
        {Overlay::Wireframe, "wireframe", QCoreApplication::translate("Overlays", "Wireframe in Orthographic Views"),
         QCoreApplication::translate("Overlays",
                                     "Draws solids as outlines, so that the grid and what is behind them show.")},
        {Overlay::Volumes, "volumes", QCoreApplication::translate("Overlays", "Volumes"),
         QCoreApplication::translate("Overlays", "The volumes that a player would not see, and the outlines of all.")},
        {Overlay::VolumeLabels, "volumeLabels", QCoreApplication::translate("Overlays", "Volume Labels"),
         QCoreApplication::translate("Overlays", "The name and priority of each volume.")},
        {Overlay::PriorityBug, "priorityBug", QCoreApplication::translate("Overlays", "Priority Bug"),
         QCoreApplication::translate("Overlays",
                                     "Under the classic splash rule, stripes where dry ground would splash.")},
        {Overlay::MoverPaths, "moverPaths", QCoreApplication::translate("Overlays", "Mover Paths"),
         QCoreApplication::translate("Overlays", "The path of each mover.")},
        {Overlay::Names, "names", QCoreApplication::translate("Overlays", "Actor Names"),
         QCoreApplication::translate("Overlays", "The name above each actor.")},
        {Overlay::Health, "health", QCoreApplication::translate("Overlays", "Health"),
         QCoreApplication::translate("Overlays", "A bar above each pawn that is hurt.")},
        {Overlay::Bodies, "bodies", QCoreApplication::translate("Overlays", "Body Capsules"),
         QCoreApplication::translate("Overlays", "The capsules that collide and take hits.")},
        {Overlay::Goals, "goals", QCoreApplication::translate("Overlays", "Goals"),
         QCoreApplication::translate("Overlays", "Where each flyer and fighter is heading.")},
        {Overlay::Bones, "bones", QCoreApplication::translate("Overlays", "Bones and Traces"),
         QCoreApplication::translate("Overlays", "The bones and traces of a weapon while it can strike.")},
        {Overlay::Ribbons, "ribbons", QCoreApplication::translate("Overlays", "Ribbons"),
         QCoreApplication::translate("Overlays", "The surface that each trace has swept.")},
        {Overlay::BlockDistance, "blockDistance", QCoreApplication::translate("Overlays", "Block Distance"),
         QCoreApplication::translate("Overlays", "How near another weapon must come to block the blade.")},
        {Overlay::Contacts, "contacts", QCoreApplication::translate("Overlays", "Contact Points"),
         QCoreApplication::translate("Overlays", "Where each hit, block, wall contact and touch happened.")},
        {Overlay::Effects, "effects", QCoreApplication::translate("Overlays", "Effects"),
         QCoreApplication::translate("Overlays", "Sparks, splashes, ripples, footprints and the tint under water.")},
        {Overlay::DamageNumbers, "damageNumbers", QCoreApplication::translate("Overlays", "Damage Numbers"),
         QCoreApplication::translate("Overlays", "The damage of each hit and each pulse of a damage volume.")},
        {Overlay::Note, "note", QCoreApplication::translate("Overlays", "Project Note"),
         QCoreApplication::translate("Overlays", "The project's note, which in a sample says what to try.")},
    };
}

Overlays Overlays::without(std::initializer_list<Overlay> overlays) const {
    Overlays fewer = *this;
    for (const Overlay overlay : overlays) {
        fewer.set(overlay, false);
    }
    return fewer;
}

} // namespace tiltyard::scene
