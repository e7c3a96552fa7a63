#pragma once

#include "core/exchange/Export.h"
#include "core/exchange/Identifiers.h"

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

inline constexpr std::string_view pskRootBone = "WeaponRoot";

/// What the PSK files and the UnrealScript class both call each bone.
Renaming unreal2BoneNames(const Project& project);

} // namespace tiltyard
