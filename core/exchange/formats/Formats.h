#pragma once

#include "core/exchange/Export.h"

// Call these through `makeExport`, which first checks the project.
namespace tiltyard {

Export exportJson(const Project& project, const ModelSet& models);
Export exportCsv(const Project& project, const ModelSet& models);
Export exportUnreal(const Project& project, const ModelSet& models);
Export exportUnrealScript(const Project& project, const ModelSet& models);
Export exportGodot(const Project& project, const ModelSet& models);
Export exportGltf(const Project& project, const ModelSet& models);
Export exportPsk(const Project& project, const ModelSet& models);
Export exportT3d(const Project& project, const ModelSet& models);
Export exportZScript(const Project& project, const ModelSet& models);
Export exportBundle(const Project& project, const ModelSet& models);

} // namespace tiltyard
