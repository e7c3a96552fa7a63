#include "core/exchange/formats/Formats.h"
#include "core/retarget/BakedProject.h"
#include "core/runtime/Bundle.h"

namespace tiltyard::exchange {
namespace {

Export exportBundle(const ExportSource& source) {
    const retarget::BakedProject baked = retarget::bakeFittedClips(source.project, source.models);
    return {
        {{"game.tybundle", runtime::writeBundle(baked.project, baked.models), true}},
        {say(TY_TEXT("Export", "A bundle holds what the simulation needs: no textures, sounds or meshes to draw."))}};
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Bundle>() {
    return {.summary = TY_TEXT("Export", "The whole project as one file for the runtime library."),
            .make = exportBundle,
            .remainingWork = {TY_TEXT("Export", "Linking the runtime library, giving it input and stepping it."),
                              TY_TEXT("Export", "Drawing the bodies, with the models of the glTF export, and playing "
                                                "sounds and effects for its events.")}};
}

} // namespace tiltyard::exchange
