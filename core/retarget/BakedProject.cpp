#include "core/retarget/BakedProject.h"

#include "core/model/Rig.h"
#include "core/retarget/FitCache.h"

#include <algorithm>

namespace tiltyard::retarget {

BakedProject bakeFittedClips(const Project& project, const ModelSet& models) {
    BakedProject baked{project, models};
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        Character character = project.characters[index];
        const SharedModel own = models.find(character.source);
        const auto isFitted = [&](const std::string& source) {
            return own && models.find(source) && fitCache().retargeter(character, own, models.find(source));
        };
        if (std::ranges::none_of(character.clipSources, isFitted)) {
            continue;
        }
        character.clips.clear();
        const Rig rig(character, models);
        Model model = *own;
        model.clips.clear();
        for (const std::string& name : rig.clipNames()) {
            model.clips.emplace_back(*rig.clip(name)).name = name;
        }
        Character& shipped = baked.project.characters.edit(index);
        shipped.source = "fitted:" + character.name;
        shipped.clipSources.clear();
        shipped.humanoid.clear();
        baked.models.set(shipped.source, std::make_shared<const Model>(std::move(model)));
    }
    return baked;
}

} // namespace tiltyard::retarget
