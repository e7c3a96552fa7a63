#include "core/exchange/formats/Formats.h"
#include "core/runtime/Bundle.h"

namespace tiltyard {

Export exportBundle(const Project& project, const ModelSet& models) {
    return {
        {{"game.tybundle", writeBundle(project, models)}},
        {say(TY_TEXT("Export", "A bundle holds what the simulation needs: no textures, sounds or meshes to draw."))}};
}

} // namespace tiltyard
