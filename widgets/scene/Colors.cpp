#include "widgets/scene/Colors.h"

#include "core/geometry/Random.h"
#include "core/model/Level.h"
#include "core/sim/Role.h"
#include "widgets/picture/Inks.h"

#include <array>

namespace tiltyard {

QColor colorOf(Surface surface, const Inks& inks) {
    static constexpr std::array<QRgb, 11> colors{0xb4b7bd, 0xa8a49e, 0xb8956a, 0x9aabbd, 0xc79a62, 0x86b06a,
                                                 0xd99a8c, 0xbfe4f2, 0xf0f4f8, 0x6fb0d8, 0xb5dde6};
    const QColor color = colors[static_cast<std::size_t>(surface)];
    return inks.dark ? mixed(color, QColor(0x1c2230), 0.36) : mixed(color, Qt::white, 0.12);
}

QColor colorOf(const Volume& volume, std::size_t index, const Inks& inks) {
    if (!volume.physics) {
        return inks.faint;
    }
    if (volume.damagePerSecond != 0) {
        return volume.damagePerSecond < 0 ? inks.good : QColor(inks.dark ? 0xff6a26 : 0xe04e0c);
    }
    if (volume.water) {
        return volume.current == Vec3(0) ? inks.water : mixed(inks.water, inks.good, 0.45);
    }
    // The series' blues, greens and oranges would pass for water, healing and lava.
    static constexpr std::array<std::size_t, 4> dry{0, 1, 3, 6};
    return inks.series(dry[(index + dry.size() - 1) % dry.size()]);
}

QColor colorOf(const Role& role, const Inks& inks) {
    static constexpr std::array<std::pair<std::string_view, QRgb>, 6> named{{{"blue", 0x3f7fe0},
                                                                             {"red", 0xdc4a44},
                                                                             {"green", 0x45ad5e},
                                                                             {"yellow", 0xe8c23c},
                                                                             {"purple", 0x9a62d8},
                                                                             {"orange", 0xec8634}}};
    const Actor& actor = role.actor;
    for (const auto& [name, color] : named) {
        if (sameKey(name, actor.team.empty() ? actor.name : actor.team)) {
            return color;
        }
    }
    if (actor.kind != ActorKind::Fighter && actor.team.empty()) {
        return inks.series(role.index);
    }
    return named[actor.team.empty() ? role.index % named.size() : Random(0, actor.team).below(named.size())].second;
}

} // namespace tiltyard
