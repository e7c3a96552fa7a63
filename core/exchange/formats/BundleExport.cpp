#include "core/exchange/formats/Formats.h"
#include "core/retarget/BakedProject.h"
#include "core/runtime/Bundle.h"

namespace tiltyard::exchange {
namespace {

Export exportBundle(const Project& project, const ModelSet& models) {
    const retarget::BakedProject baked = retarget::bakeFittedClips(project, models);
    return {
        {{"game.tybundle", runtime::writeBundle(baked.project, baked.models)}},
        {say(TY_TEXT("Export", "A bundle holds what the simulation needs: no textures, sounds or meshes to draw."))}};
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Bundle>() {
    return {TY_TEXT("Export", "The whole project as one file for the runtime library."), {}, exportBundle};
}

} // namespace tiltyard::exchange
