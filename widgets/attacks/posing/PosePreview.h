#pragma once

#include "core/previews/MovePreview.h"

namespace tiltyard::attacks {

/// The attack with its timing and its windows, but nothing that would change the poses of its clip.
Attack asKeyed(const Attack& attack);

/// The preview in which an attack's keys are edited. The fighter stands at the origin, facing +Z, and plays the attack
/// as it is keyed. A dummy stands ahead of it, and stays there whatever the blade does.
previews::MovePreview makePosePreview(Project project, const ModelSet& models, previews::MovePreviewRequest request);

} // namespace tiltyard::attacks
