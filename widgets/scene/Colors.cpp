#include "widgets/scene/Colors.h"

#include "core/geometry/Random.h"
#include "core/model/Level.h"
#include "core/sim/ActorDef.h"
#include "widgets/render/ViewportPalette.h"

#include <array>

namespace tiltyard::scene {

QColor colorOf(Surface surface, const render::ViewportPalette& palette) {
    static constexpr std::array<QRgb, 11> colors{0xb4b7bd, 0xa8a49e, 0xb8956a, 0x9aabbd, 0xc79a62, 0x86b06a,
                                                 0xd99a8c, 0xbfe4f2, 0xf0f4f8, 0x6fb0d8, 0xb5dde6};
    const QColor color = colors[static_cast<std::size_t>(surface)];
    return palette.dark ? render::mixed(color, QColor(0x1c2230), 0.36) : render::mixed(color, Qt::white, 0.12);
}

QColor colorOf(const Volume& volume, std::size_t index, const render::ViewportPalette& palette) {
    if (!volume.physics) {
        return palette.faint;
    }
    if (volume.damagePerSecond != 0) {
        return volume.damagePerSecond < 0 ? palette.good : QColor(palette.dark ? 0xff6a26 : 0xe04e0c);
    }
    if (volume.water) {
        return volume.current == Vec3(0) ? palette.water : render::mixed(palette.water, palette.good, 0.45);
    }
    // The series' blues, greens and oranges would pass for water, healing and lava.
    static constexpr std::array<std::size_t, 4> dry{0, 1, 3, 6};
    return palette.series(dry[(index + dry.size() - 1) % dry.size()]);
}

QColor colorOf(const sim::ActorDef& actorDef, const render::ViewportPalette& palette) {
    static constexpr std::array<std::pair<std::string_view, QRgb>, 6> named{{{"blue", 0x3f7fe0},
                                                                             {"red", 0xdc4a44},
                                                                             {"green", 0x45ad5e},
                                                                             {"yellow", 0xe8c23c},
                                                                             {"purple", 0x9a62d8},
                                                                             {"orange", 0xec8634}}};
    const Actor& actor = actorDef.actor;
    for (const auto& [name, color] : named) {
        if (equalsIgnoreCase(name, actor.team.empty() ? actor.name : actor.team)) {
            return color;
        }
    }
    if (actor.kind != ActorKind::Fighter && actor.team.empty()) {
        return palette.series(actorDef.index);
    }
    return named[actor.team.empty() ? actorDef.index % named.size() : Random(0, actor.team).below(named.size())].second;
}

} // namespace tiltyard::scene
