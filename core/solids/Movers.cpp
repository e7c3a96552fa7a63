#include "core/solids/Movers.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tiltyard {
namespace {

/// One mover's own motion, without that of the mover that it rides on.
struct MoverTrack {
    struct Key {
        double at = 0;
        Vec3 offset{0};
        Vec3 rotation{0};
    };

    Vec3 pivot{0};
    std::vector<Key> keys; ///< In order of time, the first at 0 or before.
    Repeat repeat = Repeat::Once;
    bool ease = false;
    MoverId carrier;
    Bounds offsets;
    double topSpeed = 0;
    double topSpin = 0; ///< Radians a second.
    bool turns = false;

    explicit MoverTrack(const Mover& mover) : pivot(mover.position), repeat(mover.repeat), ease(mover.ease) {
        for (const MoverKey& key : mover.keys) {
            if (std::isfinite(key.at)) {
                keys.push_back({key.at, key.offset, key.rotation});
            }
        }
        std::stable_sort(keys.begin(), keys.end(), [](const Key& a, const Key& b) { return a.at < b.at; });
        if (keys.empty() || keys.front().at > 0) {
            keys.emplace(keys.begin());
        }
        for (std::size_t i = 0; i < keys.size(); ++i) {
            offsets.include(keys[i].offset);
            turns = turns || keys[i].rotation != Vec3(0);
            if (i > 0 && keys[i].at > keys[i - 1].at) {
                const double rate = (ease ? 1.5 : 1) / (keys[i].at - keys[i - 1].at);
                const Vec3 turn = glm::abs(keys[i].rotation - keys[i - 1].rotation);
                topSpeed = std::max(topSpeed, glm::distance(keys[i].offset, keys[i - 1].offset) * rate);
                topSpin = std::max(topSpin, glm::radians(turn.x + turn.y + turn.z) * rate);
            }
        }
    }

    double keyTime(double time) const {
        const double length = keys.back().at;
        if (repeat == Repeat::Once || length <= 0 || time <= 0) {
            return std::max(time, 0.0);
        }
        return repeat == Repeat::Loop ? std::fmod(time, length)
                                      : length - std::abs(std::fmod(time, 2 * length) - length);
    }

    Transform at(double time) const {
        const double t = keyTime(time);
        const auto next =
            std::upper_bound(keys.begin(), keys.end(), t, [](double a, const Key& b) { return a < b.at; });
        Key key = *std::prev(next);
        if (next != keys.end()) {
            const double even = (t - key.at) / (next->at - key.at);
            const double share = ease ? even * even * (3 - 2 * even) : even;
            key.offset += (next->offset - key.offset) * share;
            key.rotation += (next->rotation - key.rotation) * share;
        }
        if (!turns) {
            return {key.offset};
        }
        const Quat rotation = rotationFromDegrees(key.rotation);
        return {pivot + key.offset - rotation * pivot, rotation};
    }

    double armOf(const Bounds& placed) const {
        return glm::length(glm::max(glm::abs(placed.low - pivot), glm::abs(placed.high - pivot)));
    }

    Bounds range(const Bounds& placed) const {
        const Bounds turned = turns ? Bounds::around(pivot, Vec3(armOf(placed))) : placed;
        return {turned.low + offsets.low, turned.high + offsets.high};
    }
};

/// Takes every mover that is in a ring off its carrier.
void breakRings(std::vector<MoverTrack>& tracks) {
    std::vector<int> reachedFrom(tracks.size(), -1);
    for (int start = 0; start < std::ssize(tracks); ++start) {
        MoverId id{start};
        while (id && reachedFrom[static_cast<std::size_t>(id.index)] < 0) {
            reachedFrom[static_cast<std::size_t>(id.index)] = start;
            id = tracks[static_cast<std::size_t>(id.index)].carrier;
        }
        if (id && reachedFrom[static_cast<std::size_t>(id.index)] == start) {
            while (id) {
                id = std::exchange(tracks[static_cast<std::size_t>(id.index)].carrier, {});
            }
        }
    }
}

} // namespace

struct Movers::Tracks {
    std::vector<MoverTrack> all;
    std::map<std::string, MoverId, std::less<>> byName;

    const MoverTrack& operator[](MoverId id) const { return all[static_cast<std::size_t>(id.index)]; }
};

Movers::Movers(const Items<Mover>& movers) {
    auto tracks = std::make_shared<Tracks>();
    for (const Mover& mover : movers) {
        tracks->byName.emplace(mover.name, MoverId{static_cast<int>(tracks->all.size())});
        tracks->all.emplace_back(mover);
    }
    tracks_ = tracks;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        tracks->all[i].carrier = find(movers[i].mover);
    }
    breakRings(tracks->all);
}

MoverId Movers::find(std::string_view name) const {
    if (!tracks_ || name.empty()) {
        return {};
    }
    const auto found = tracks_->byName.find(name);
    return found == tracks_->byName.end() ? MoverId{} : found->second;
}

Transform Movers::transformAt(MoverId mover, double time) const {
    Transform result;
    for (; mover; mover = (*tracks_)[mover].carrier) {
        result = (*tracks_)[mover].at(time) * result;
    }
    return result;
}

Transform Movers::carry(MoverId mover, double from, double to) const {
    return transformAt(mover, to) * transformAt(mover, from).inverse();
}

Vec3 Movers::velocityAt(MoverId mover, const Vec3& point, double time) const {
    constexpr double instant = 1e-5;
    const Vec3 ahead = carry(mover, time, time + instant) * point - point;
    const Vec3 placed = transformAt(mover, time).inverse() * point;
    const bool jumps = glm::length(ahead) > 2 * instant * speedBound(mover, {placed, placed});
    return (jumps ? point - carry(mover, time, time - instant) * point : ahead) / instant;
}

double Movers::speedBound(MoverId mover, const Bounds& placed) const {
    double speed = 0;
    for (Bounds reach = placed; mover && !reach.empty(); mover = (*tracks_)[mover].carrier) {
        const MoverTrack& track = (*tracks_)[mover];
        speed += track.topSpeed + track.topSpin * track.armOf(reach);
        reach = track.range(reach);
    }
    return speed;
}

Bounds Movers::range(MoverId mover, const Bounds& placed) const {
    Bounds reach = placed;
    for (; mover && !reach.empty(); mover = (*tracks_)[mover].carrier) {
        reach = (*tracks_)[mover].range(reach);
    }
    return reach;
}

} // namespace tiltyard
